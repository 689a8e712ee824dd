#include "core/importance/grouping.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "core/base/sort.hpp"
#include "core/importance/class_profiles.hpp"

namespace roughcut {
namespace {

/// A group below the root is split again only when it has more decisions than this.
constexpr Index kMaxUnsplit = 5;
constexpr Index kMaxLevels = 4;
constexpr Index kMaxChildren = 12;

// These bound the work.
constexpr std::size_t kMaxMergedAtOnce = 300;
constexpr Index kBisectionRounds = 6;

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

double squaredDistance(const Profile& a, const Profile& b) {
  double squares = 0;
  for (std::size_t at = 0; at < a.size(); ++at) squares += (a[at] - b[at]) * (a[at] - b[at]);
  return squares;
}

double mergeCost(const Cluster& a, const Cluster& b) {
  return squaredDistance(a.centre, b.centre) *
         (static_cast<double>(a.classCount) * b.classCount / (a.classCount + b.classCount));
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

/// Merges clusters into one, and returns it. It follows nearest neighbours until two are each other's.
Index mergeNearest(std::vector<Cluster>& clusters, Indices open) {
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
  }
  return open.front();
}

/// Sorts clusters along the line between the centres of two groups, found by a few rounds of 2-means, and
/// returns the size of the first. Neither is much smaller than the other.
std::size_t bisect(const std::vector<Cluster>& clusters, Indices& open) {
  const std::size_t width = clusters[open.front()].centre.size();
  std::size_t firstSize = open.size() / 2;
  std::vector<double> places(clusters.size());
  for (Index round = 0; round < kBisectionRounds; ++round) {
    std::array centres{Profile(width), Profile(width)};
    for (std::size_t at = 0; at < open.size(); ++at) {
      const auto size = static_cast<double>(at < firstSize ? firstSize : open.size() - firstSize);
      for (std::size_t axis = 0; axis < width; ++axis)
        centres[at < firstSize ? 0 : 1][axis] += clusters[open[at]].centre[axis] / size;
    }
    for (const Index index : open) {
      places[index] = squaredDistance(clusters[index].centre, centres[0]) -
                      squaredDistance(clusters[index].centre, centres[1]);
    }
    stableSortBy(open, [&](Index index) { return std::pair(places[index], index); });
    const auto nearerFirst = std::ranges::count_if(open, [&](Index index) { return places[index] < 0; });
    firstSize = std::clamp(static_cast<std::size_t>(nearerFirst), open.size() / 8, open.size() * 7 / 8);
  }
  return firstSize;
}

/// Ward's method compares all pairs, so very many classes are first split from the top, by the same
/// criterion.
Index mergeAll(std::vector<Cluster>& clusters, Indices open, Progress progress) {
  progress.report(0, 1);
  if (open.size() <= kMaxMergedAtOnce) return mergeNearest(clusters, std::move(open));
  const auto middle = static_cast<std::ptrdiff_t>(bisect(clusters, open));
  return mergeNearest(clusters,
                      {mergeAll(clusters, {open.begin(), open.begin() + middle}, progress.part(0, 2)),
                       mergeAll(clusters, {open.begin() + middle, open.end()}, progress.part(1, 2))});
}

/// Undoes a cluster's dearest mergers, and stops where the parts are most distinct (Caliński and Harabasz,
/// 1974). It allows about the square root of the number of classes as parts, and returns none if all the
/// classes are alike.
Indices partsOf(const std::vector<Cluster>& clusters, Index root, double spread) {
  const Index classCount = clusters[root].classCount;
  const auto fewest = static_cast<Index>(std::lround(std::cbrt(classCount)));
  const auto most =
      std::min({static_cast<Index>(std::lround(std::sqrt(classCount)) + 1), classCount - 1, kMaxChildren});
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
  stableSortBy(indices, [&](Index index) { return std::pair(kNone - clusters[index].total, index); });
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
  const bool splits = depth == 0 || (classes.size() > kMaxUnsplit && depth + 1 < kMaxLevels);
  const Indices parts = splits ? partsOf(clusters, root, spread) : Indices();
  for (const Index part : parts.empty() ? classes : largestFirst(clusters, parts)) {
    groups[place].children.push_back(static_cast<Index>(groups.size()));
    addGroup(data, clusters, part, depth + 1, groups);
  }
}

}  // namespace

std::vector<Group> suggestGroups(const Dataset& data, Progress progress) {
  data.requireRows();
  std::vector<Cluster> clusters;
  for (Profile& profile : classProfiles(data))
    clusters.push_back({std::move(profile), 1, data.classTotal(static_cast<Index>(clusters.size()))});
  const Index root = mergeAll(clusters, firstIndices(clusters.size()), progress);
  std::vector<Group> groups;
  addGroup(data, clusters, root, 0, groups);
  return groups;
}

}  // namespace roughcut
