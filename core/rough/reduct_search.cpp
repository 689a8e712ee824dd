// Reducts as minimal hitting sets, by MMCS (Murakami and Uno, 2014); ReductFinder's comment has the idea.
// The search chooses attributes depth first. It takes a difference set that no chosen attribute meets, and
// branches on its members. Invariant: each chosen attribute is the only one to meet some known set, its
// "critical" set, so none can be dropped. A choice that meets every set is therefore a reduct.

#include "core/rough/reduct_search.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "core/base/random.hpp"
#include "core/base/sort.hpp"

namespace roughcut {
namespace {

/// Where the reducts are too many to list, frequencies are counted over this many random ones.
constexpr Index kMaxDraws = 400;

// The rest affect only speed.

/// The draws have a budget of their own: this share of the search's.
constexpr double kDrawShare = 0.25;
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
struct Node {
  /// The attributes that may still be chosen below this node.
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
        path_(attributeCount_ + 1),
        scratch_(attributeCount_) {}

  /// The reducts in the order found.
  ReductList run() {
    path_[0].candidates = Bitset::full(attributeCount_);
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
    Node& node = path_[chosen_.size()];
    if (node.unmet.empty() && size() < goal_.sizeToBeat && losesNothing()) return record();
    if (goal_.sizeToBeat != kNone && size() + fewestToAdd(node) >= goal_.sizeToBeat) return;
    // A branch may use the attributes of the branches before it, but not of those after it. So each reduct is
    // met
    // once: under the last of its attributes that lie in this set.
    const Indices branches = narrowestSet(node);
    for (const Index attribute : branches) node.candidates.reset(attribute);
    for (const Index attribute : branches) {
      if (!list_.complete || size() + 1 >= goal_.sizeToBeat) return;
      descend(node, attribute, path_[chosen_.size() + 1]);
      chosen_.push_back(attribute);
      visit();
      chosen_.pop_back();
      node.candidates.set(attribute);
    }
  }

  /// The candidates in the unmet set that has fewest.
  Indices narrowestSet(const Node& node) {
    Index narrowest = kNone;
    Index fewest = kNone;
    for (const Index set : node.unmet) {
      const Index count = sharedCount(set, node.candidates);
      if (count >= fewest) continue;
      narrowest = set;
      fewest = count;
      if (count == 0) break;
    }
    Indices attributes;
    for (Index at = 0; at < width_; ++at) {
      forEachBit(words(narrowest)[at] & node.candidates.words()[at], at,
                 [&](Index attribute) { attributes.push_back(attribute); });
    }
    return attributes;
  }

  /// A lower bound: unmet sets that share no candidate each need an attribute of their own.
  Index fewestToAdd(const Node& node) {
    Index count = 0;
    std::ranges::fill(scratch_.words(), 0);
    for (const Index set : node.unmet) {
      if (sharedCount(set, scratch_) != 0) continue;
      ++count;
      for (std::size_t at = 0; at < width_; ++at)
        scratch_.words()[at] |= words(set)[at] & node.candidates.words()[at];
    }
    return count;
  }

  /// Makes `next` the node that follows when `attribute` is chosen.
  void descend(const Node& node, Index attribute, Node& next) {
    spend((node.unmet.size() + node.critical.size() + 16) * (width_ + 1));
    next.candidates = node.candidates;
    next.unmet.clear();
    next.critical.clear();
    for (const Index set : node.critical) {
      if (set == kNone || !holds(set, attribute)) next.critical.push_back(set);
    }
    for (const Index set : node.unmet) (holds(set, attribute) ? next.critical : next.unmet).push_back(set);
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

  /// Whether the chosen attributes meet the unknown difference sets too. If not, some of those become known.
  bool losesNothing() {
    std::size_t steps = 0;
    const std::vector<Bitset> missed = finder_->missedBy(chosen_, steps);
    spend(steps);
    learn(missed);
    return missed.empty();
  }

  /// Adds the smallest few, none of which holds another, as unmet at every node of the path.
  void learn(const std::vector<Bitset>& differences) {
    std::vector<std::uint64_t> bySize;
    bySize.reserve(differences.size());
    for (Index at = 0; at < differences.size(); ++at)
      bySize.push_back(std::uint64_t{differences[at].count()} << 32U | at);
    std::sort(bySize.begin(), bySize.end());
    Indices kept;
    for (const std::uint64_t key : bySize) {
      const Bitset& difference = differences[static_cast<Index>(key)];
      if (std::ranges::any_of(kept, [&](Index at) { return differences[at].isSubsetOf(difference); }))
        continue;
      for (std::size_t depth = 0; depth <= chosen_.size(); ++depth)
        path_[depth].unmet.push_back(static_cast<Index>(sets_.size() / width_));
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
  /// The node for each number of chosen attributes, from none.
  std::vector<Node> path_;
  Bitset scratch_;
  ReductList list_;
};

/// A random reduct, less the core: adds a random attribute of a missed set until none is missed, and then
/// drops those that have become needless. Gives up when the budget is spent.
std::optional<Indices> drawReduct(ReductFinder& finder, Random& random, Budget& budget) {
  const auto missedBy = [&](const Indices& chosen) {
    std::size_t steps = 1;
    std::vector<Bitset> missed = finder.missedBy(chosen, steps);
    budget.spend(steps);
    return missed;
  };
  Indices chosen;
  for (auto missed = missedBy(chosen); !missed.empty(); missed = missedBy(chosen)) {
    if (budget.exhausted()) return {};
    const Indices members = missed[random.below(missed.size())].members();
    chosen.push_back(members[random.below(members.size())]);
  }
  for (std::size_t at = chosen.size(); at-- > 0;) {
    if (budget.exhausted()) return {};
    Indices rest = chosen;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(at));
    if (missedBy(rest).empty()) chosen = std::move(rest);
  }
  return chosen;
}

/// Up to kMaxDraws random reducts, each in column order. Some may be equal.
std::vector<Indices> drawReducts(ReductFinder& finder, Budget budget) {
  Random random(1);
  std::vector<Indices> reducts;
  while (reducts.size() < kMaxDraws) {
    const std::optional<Indices> added = drawReduct(finder, random, budget);
    if (!added) break;
    Bitset reduct(finder.attributeCount(), finder.core());
    for (const Index attribute : *added) reduct.set(attribute);
    reducts.push_back(reduct.members());
  }
  return reducts;
}

std::vector<double> frequencies(const std::vector<Indices>& reducts, Index attributeCount) {
  std::vector<double> shares(attributeCount);
  for (const Indices& reduct : reducts) {
    for (const Index attribute : reduct) ++shares[attribute];
  }
  for (double& share : shares) share /= static_cast<double>(reducts.size());
  return shares;
}

}  // namespace

ReductList ReductFinder::all(Index limit, Progress progress, double steps) {
  ReductList list = Search(*this, {.limit = limit, .steps = steps}, progress).run();
  // A search that is cut short has seen one corner only: its reducts share their first attributes, and short
  // ones come no sooner than long ones. The greedy reduct and random ones make up for that.
  std::vector<Indices> sample;
  if (!list.complete) {
    sample = drawReducts(*this, Budget(steps * kDrawShare));
    sample.push_back(greedy());
    list.reducts.insert(list.reducts.end(), sample.begin(), sample.end());
  }
  list.sampled = static_cast<Index>(sample.size());
  list.frequency = frequencies(list.complete ? list.reducts : sample, attributeCount());
  stableSort(list.reducts, [](const Indices& a, const Indices& b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
  });
  list.reducts.erase(std::unique(list.reducts.begin(), list.reducts.end()), list.reducts.end());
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
