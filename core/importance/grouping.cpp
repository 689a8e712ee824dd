#include "core/importance/grouping.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/importance/class_profiles.hpp"

namespace roughcut {
namespace {

/// A group below the root is split again only when it has more decisions than this.
constexpr Index kMostUnsplit = 5;
constexpr Index kMostLevels = 4;
constexpr Index kMostChildren = 12;

/// A class, or the merger of two clusters. Every class weighs the same, however many rows it has.
struct Cluster {
  Profile centre;
  Index classCount = 1;
  Count total = 0;
  Index left = kNone;
  Index right = kNone;
  /// What the merger added to the squared distances from the centres.
  double cost = 0;
};

double mergeCost(const Cluster& a, const Cluster& b) {
  double squares = 0;
  for (std::size_t at = 0; at < a.centre.size(); ++at)
    squares += (a.centre[at] - b.centre[at]) * (a.centre[at] - b.centre[at]);
  return squares * (static_cast<double>(a.classCount) * b.classCount / (a.classCount + b.classCount));
}

void merge(std::vector<Cluster>& clusters, Index left, Index right) {
  Cluster& a = clusters[left];
  Cluster& b = clusters[right];
  Cluster both{{}, a.classCount + b.classCount, a.total + b.total, left, right, mergeCost(a, b)};
  both.centre = std::move(a.centre);
  for (std::size_t at = 0; at < b.centre.size(); ++at)
    both.centre[at] += (b.centre[at] - both.centre[at]) * b.classCount / both.classCount;
  b.centre = Profile();
  clusters.push_back(std::move(both));
}

/// The classes and then their mergers, ending with the root. Follows nearest neighbours until two are each
/// other's.
std::vector<Cluster> cluster(const Dataset& data, Progress progress) {
  std::vector<Cluster> clusters;
  for (Profile& profile : classProfiles(data))
    clusters.push_back({std::move(profile), 1, data.classTotal(static_cast<Index>(clusters.size()))});
  Indices open = firstIndices(clusters.size());
  Indices chain;
  while (open.size() > 1) {
    if (chain.empty()) chain.push_back(open.front());
    const Index last = chain.back();
    const Index previous = chain.size() > 1 ? chain[chain.size() - 2] : kNone;
    Index nearest = previous;
    double least = previous == kNone ? std::numeric_limits<double>::infinity()
                                     : mergeCost(clusters[last], clusters[previous]);
    for (const Index other : open) {
      const double cost = other == last ? least : mergeCost(clusters[last], clusters[other]);
      if (cost >= least) continue;
      least = cost;
      nearest = other;
    }
    if (nearest != previous) {
      chain.push_back(nearest);
      continue;
    }
    chain.resize(chain.size() - 2);
    std::erase_if(open, [&](Index index) { return index == last || index == previous; });
    open.push_back(static_cast<Index>(clusters.size()));
    merge(clusters, previous, last);
    progress.report(data.classCount() - open.size(), data.classCount());
  }
  return clusters;
}

/// Undoes a cluster's dearest mergers, and stops where the parts are most distinct (Caliński and Harabasz,
/// 1974). It allows about the square root of the number of classes as parts, and returns none if all the
/// classes are alike.
Indices partsOf(const std::vector<Cluster>& clusters, Index root, double spread) {
  const Index classCount = clusters[root].classCount;
  const auto fewest = static_cast<Index>(std::lround(std::cbrt(classCount)));
  const auto most =
      std::min({static_cast<Index>(std::lround(std::sqrt(classCount)) + 1), classCount - 1, kMostChildren});
  Indices parts{root};
  Indices best;
  double bestRatio = 0;
  for (double between = 0; parts.size() < most;) {
    const auto dearest = std::ranges::max_element(parts, {}, [&](Index part) { return clusters[part].cost; });
    const Cluster& split = clusters[*dearest];
    if (split.cost < 1e-12) return parts.size() > 1 ? parts : best;
    *dearest = split.left;
    parts.push_back(split.right);
    between += split.cost;
    const auto count = static_cast<double>(parts.size());
    const double ratio = between / (count - 1) / (std::max(spread - between, 1e-12) / (classCount - count));
    if (ratio <= bestRatio && parts.size() > fewest) continue;
    bestRatio = ratio;
    best = parts;
  }
  return best;
}

/// The classes under a cluster. Adds the cost of all its mergers to `spread`.
Indices classesOf(const std::vector<Cluster>& clusters, Index root, double& spread) {
  Indices classes;
  for (Indices pending{root}; !pending.empty();) {
    const Index index = pending.back();
    pending.pop_back();
    spread += clusters[index].cost;
    if (clusters[index].left == kNone) {
      classes.push_back(index);
    } else {
      pending.push_back(clusters[index].left);
      pending.push_back(clusters[index].right);
    }
  }
  return classes;
}

Indices largestFirst(const std::vector<Cluster>& clusters, Indices indices) {
  std::vector<std::uint64_t> keys;
  for (const Index index : indices)
    keys.push_back(std::uint64_t{kNone - clusters[index].total} << 32U | index);
  std::sort(keys.begin(), keys.end());
  std::ranges::transform(keys, indices.begin(), [](std::uint64_t key) { return static_cast<Index>(key); });
  return indices;
}

void addGroup(const Dataset& data, const std::vector<Cluster>& clusters, Index root, Index depth,
              std::vector<Group>& groups) {
  const std::size_t place = groups.size();
  groups.emplace_back();
  double spread = 0;
  const Indices classes = largestFirst(clusters, classesOf(clusters, root, spread));
  for (const Index index : classes) groups[place].decisions.push_back(data.classConcept(index));
  if (depth > 0 && classes.size() == 1) return;
  const bool splits = depth == 0 || (classes.size() > kMostUnsplit && depth + 1 < kMostLevels);
  const Indices parts = splits ? partsOf(clusters, root, spread) : Indices();
  for (const Index part : parts.empty() ? classes : largestFirst(clusters, parts)) {
    groups[place].children.push_back(static_cast<Index>(groups.size()));
    addGroup(data, clusters, part, depth + 1, groups);
  }
}

}  // namespace

std::vector<Group> suggestGroups(const Dataset& data, Progress progress) {
  data.requireRows();
  const std::vector<Cluster> clusters = cluster(data, progress);
  std::vector<Group> groups;
  addGroup(data, clusters, static_cast<Index>(clusters.size() - 1), 0, groups);
  return groups;
}

}  // namespace roughcut
