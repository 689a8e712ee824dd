#include "core/covering/specialisations.hpp"

#include <utility>

namespace roughcut {
namespace {

constexpr std::size_t kMaxBytes = std::size_t{16} << 20U;

/// Keeps the options that still hold some of the goal and keep out some negative.
void dropUseless(Specialisations& node) {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < node.options.size(); ++at) {
    node.options[kept] = node.options[at];
    node.goalCounts[kept] = node.goalCounts[at];
    node.outsideCounts[kept] = node.outsideCounts[at];
    kept += node.goalCounts[at] > 0 && node.outsideCounts[at] < node.outside.weight() ? 1 : 0;
  }
  node.options.resize(kept);
  node.goalCounts.resize(kept);
  node.outsideCounts.resize(kept);
}

}  // namespace

SpecialisationCache::SpecialisationCache(const Target& target, const Bitset& goal)
    : literals_(target.literals), counter_(target.literals) {
  root_.goal = ItemSet(goal, target.data.counts());
  root_.outside = ItemSet(target.negatives, target.data.counts());
  count(root_, firstIndices(literals_.size()));
}

std::size_t SpecialisationCache::takeSteps() { return std::exchange(steps_, 0) + counter_.takeSteps(); }

const Specialisations& SpecialisationCache::restart(const Bitset& goal) {
  goal_ = goal;
  covered_ = Bitset::full(literals_.data().size());
  covered_ -= goal;
  if (recentBytes_ > kMaxBytes) {
    older_ = std::exchange(recent_, {});
    recentBytes_ = 0;
  }
  update(root_);
  return root_;
}

const Specialisations& SpecialisationCache::child(const Specialisations& parent, Index added,
                                                  const Indices& ids) {
  if (const auto found = recent_.find(ids); found != recent_.end()) {
    update(found->second);
    return found->second;
  }
  Specialisations& node = recent_[ids];
  if (auto older = older_.extract(ids)) {
    node = std::move(older.mapped());
    update(node);
  } else {
    node.ids = ids;
    node.goal.assignBoth(parent.goal, literals_.items(added));
    node.outside.assignBoth(parent.outside, literals_.items(added));
    count(node, parent.options);
    steps_ += 2 * (parent.goal.parts().size() + parent.outside.parts().size());
  }
  // Each list may have room for as much as its parent holds.
  recentBytes_ += 2 * sizeof(Specialisations) + parent.options.size() * 3 * sizeof(Count) +
                  (parent.goal.parts().size() + parent.outside.parts().size()) * sizeof(ItemSet::Part);
  return node;
}

void SpecialisationCache::count(Specialisations& node, const Indices& options) {
  const auto goalCounts = counter_.count(node.goal, options);
  node.options.reserve(options.size());
  node.goalCounts.reserve(options.size());
  for (std::size_t at = 0; at < options.size(); ++at) {
    if (goalCounts[at] == 0) continue;
    node.options.push_back(options[at]);
    node.goalCounts.push_back(goalCounts[at]);
  }
  const auto outsideCounts = counter_.count(node.outside, node.options);
  node.outsideCounts.assign(outsideCounts.begin(), outsideCounts.end());
  dropUseless(node);
}

void SpecialisationCache::update(Specialisations& node) {
  steps_ += 3 * node.goal.parts().size();
  lost_.assignBoth(node.goal, covered_);
  if (lost_.empty()) return;
  node.goal.assignBoth(node.goal, goal_);
  const auto lostCounts = counter_.count(lost_, node.options);
  for (std::size_t at = 0; at < lostCounts.size(); ++at) node.goalCounts[at] -= lostCounts[at];
  dropUseless(node);
}

}  // namespace roughcut
