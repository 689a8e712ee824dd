#include "core/rough/reduct_search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace roughcut {
namespace {

/// Of the difference sets that a failed check supplies, the smallest few are kept.
constexpr Index kSetsKept = 4;
/// The budget is spent in slices, with a report of progress after each.
constexpr Index kSlices = 200;
/// What a stored reduct costs in steps, so that the budget also caps the memory.
constexpr Index kStepsPerReduct = 1000;

struct ReductGoal {
  /// The search ends once it has more reducts than this.
  Index limit = kNone;
  /// When set, each reduct must be smaller than this and than the one before it.
  Index sizeToBeat = kNone;
  double steps = 0;
};

/// The state after some attributes have been chosen. Difference sets go by their number.
struct Level {
  Bitset candidates;
  /// The sets that no chosen attribute meets.
  Indices unmet;
  /// For each chosen attribute in turn, the sets that it alone meets, ended by kNone.
  Indices critical;
};

class Search {
 public:
  Search(ReductFinder& finder, const ReductGoal& goal, Progress progress)
      : finder_(&finder),
        core_(&finder.core()),
        goal_(goal),
        progress_(progress),
        attributeCount_(finder.attributeCount()),
        width_(wordsFor(attributeCount_)),
        slice_(goal.steps / kSlices),
        levels_(attributeCount_ + 1),
        scratch_(attributeCount_) {}

  /// The reducts in the order found.
  ReductList run() {
    levels_[0].candidates = Bitset::full(attributeCount_);
    visit();
    return std::move(list_);
  }

 private:
  [[nodiscard]] const Word* words(Index set) const { return &sets_[set * width_]; }
  [[nodiscard]] bool holds(Index set, Index attribute) const {
    return (words(set)[attribute / kWordBits] & bitOf(attribute)) != 0;
  }
  [[nodiscard]] Index sharedCount(Index set, const Bitset& attributes) const {
    int count = 0;
    for (std::size_t at = 0; at < width_; ++at)
      count += std::popcount(words(set)[at] & attributes.words()[at]);
    return static_cast<Index>(count);
  }
  [[nodiscard]] std::size_t size() const { return core_->size() + chosen_.size(); }

  void spend(std::size_t steps) {
    slice_.spend(steps);
    if (!slice_.exhausted()) return;
    slice_ = Budget(goal_.steps / kSlices);
    progress_.report(std::min(++slicesSpent_, kSlices), kSlices);
    if (slicesSpent_ >= kSlices) list_.complete = false;
  }

  void visit() {
    Level& level = levels_[chosen_.size()];
    if (level.unmet.empty() && size() < goal_.sizeToBeat && check()) return record();
    if (goal_.sizeToBeat != kNone && size() + fewestToAdd(level) >= goal_.sizeToBeat) return;
    // A branch may use the attributes of the branches before it. The proof that nothing is missed needs this
    // order.
    const Indices branches = narrowestSet(level);
    for (const Index attribute : branches) level.candidates.reset(attribute);
    for (const Index attribute : branches) {
      if (!list_.complete || size() + 1 >= goal_.sizeToBeat) return;
      descend(level, attribute, levels_[chosen_.size() + 1]);
      chosen_.push_back(attribute);
      visit();
      chosen_.pop_back();
      level.candidates.set(attribute);
    }
  }

  /// The candidates in the unmet set that has fewest.
  Indices narrowestSet(const Level& level) {
    Index narrowest = kNone;
    Index fewest = kNone;
    for (const Index set : level.unmet) {
      const Index count = sharedCount(set, level.candidates);
      if (count >= fewest) continue;
      narrowest = set;
      fewest = count;
      if (count == 0) break;
    }
    Indices attributes;
    for (Index at = 0; at < width_; ++at) {
      forEachBit(words(narrowest)[at] & level.candidates.words()[at], at,
                 [&](Index attribute) { attributes.push_back(attribute); });
    }
    return attributes;
  }

  /// A lower bound: unmet sets that share no candidate each need an attribute of their own.
  Index fewestToAdd(const Level& level) {
    Index count = 0;
    std::ranges::fill(scratch_.words(), 0);
    for (const Index set : level.unmet) {
      if (sharedCount(set, scratch_) != 0) continue;
      ++count;
      for (std::size_t at = 0; at < width_; ++at)
        scratch_.words()[at] |= words(set)[at] & level.candidates.words()[at];
    }
    return count;
  }

  void descend(const Level& level, Index attribute, Level& next) {
    spend((level.unmet.size() + level.critical.size() + 16) * (width_ + 1));
    next.candidates = level.candidates;
    next.unmet.clear();
    next.critical.clear();
    for (const Index set : level.critical) {
      if (set == kNone || !holds(set, attribute)) next.critical.push_back(set);
    }
    for (const Index set : level.unmet) (holds(set, attribute) ? next.critical : next.unmet).push_back(set);
    next.critical.push_back(kNone);
    // A candidate that lies in all of a chosen attribute's critical sets would make that attribute needless.
    scratch_ = next.candidates;
    for (const Index set : next.critical) {
      if (set == kNone) {
        next.candidates -= scratch_;
        scratch_ = next.candidates;
      } else {
        for (std::size_t at = 0; at < width_; ++at) scratch_.words()[at] &= words(set)[at];
      }
    }
  }

  /// Whether the chosen attributes lose nothing. If they do, it learns sets that they do not meet.
  bool check() {
    std::size_t steps = 0;
    const std::vector<Bitset> missed = finder_->missedBy(chosen_, steps);
    spend(steps);
    learn(missed);
    return missed.empty();
  }

  void learn(const std::vector<Bitset>& differences) {
    std::vector<std::uint64_t> bySize;
    for (Index at = 0; at < differences.size(); ++at)
      bySize.push_back(std::uint64_t{differences[at].count()} << 32U | at);
    std::sort(bySize.begin(), bySize.end());
    Indices kept;
    for (const std::uint64_t key : bySize) {
      const Bitset& difference = differences[static_cast<Index>(key)];
      if (std::ranges::any_of(kept, [&](Index at) { return differences[at].isSubsetOf(difference); }))
        continue;
      for (std::size_t depth = 0; depth <= chosen_.size(); ++depth)
        levels_[depth].unmet.push_back(static_cast<Index>(sets_.size() / width_));
      for (const Word word : difference.words()) sets_.push_back(word);
      kept.push_back(static_cast<Index>(key));
      if (kept.size() == kSetsKept) break;
    }
  }

  void record() {
    spend(kStepsPerReduct);
    Bitset reduct(attributeCount_, *core_);
    for (const Index attribute : chosen_) reduct.set(attribute);
    list_.reducts.push_back(reduct.members());
    if (goal_.sizeToBeat != kNone) goal_.sizeToBeat = static_cast<Index>(size());
    if (list_.reducts.size() > goal_.limit) list_.complete = false;
  }

  ReductFinder* finder_;
  const Indices* core_;
  ReductGoal goal_;
  Progress progress_;
  Index attributeCount_;
  std::size_t width_;
  Budget slice_;
  Index slicesSpent_ = 0;
  /// The known difference sets, `width_` words each.
  std::vector<Word> sets_;
  Indices chosen_;
  std::vector<Level> levels_;
  Bitset scratch_;
  ReductList list_;
};

}  // namespace

ReductList ReductFinder::all(Index limit, Progress progress, double steps) {
  // The greedy reduct stands in where the search is cut short, since the search meets short ones no sooner
  // than long ones.
  ReductList list = Search(*this, {.limit = limit, .steps = steps}, progress).run();
  if (!list.complete) {
    Indices reduct = greedy();
    if (std::ranges::find(list.reducts, reduct) == list.reducts.end())
      list.reducts.push_back(std::move(reduct));
  }
  const auto shorter = [](const Indices& a, const Indices& b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
  };
  std::make_heap(list.reducts.begin(), list.reducts.end(), shorter);
  std::sort_heap(list.reducts.begin(), list.reducts.end(), shorter);
  if (list.reducts.size() > limit) list.reducts.resize(limit);
  return list;
}

ReductList ReductFinder::smallest(Progress progress, double steps) {
  Indices known = greedy();
  const ReductGoal goal{.sizeToBeat = static_cast<Index>(known.size()), .steps = steps};
  const ReductList list = Search(*this, goal, progress).run();
  return {{list.reducts.empty() ? known : list.reducts.back()}, list.complete};
}

}  // namespace roughcut
