#pragma once

#include <algorithm>
#include <set>
#include <vector>

#include "core/base/work.hpp"
#include "core/rules/target.hpp"

namespace roughcut {

/// The positives that an accurate rule can be built around: at minAccuracy 1, the lower approximation.
Bitset coverable(const Target& target);

/// Whether a conjunction holds this literal, or a stronger one of its chain.
inline bool implies(const Literals& literals, const Indices& ids, Index id) {
  const auto place = std::ranges::lower_bound(ids, id);
  return place != ids.end() && *place <= literals.chainOf(id).strongest;
}

/// Whether a literal is a value of a column with so many that their item sets do not all stay in memory.
inline bool isOneOfMany(const Literals& literals, Index id) {
  constexpr Index kFewValues = 1000;
  return literals[id].op == Op::equal && literals.countOf(literals[id].attribute) > kFewValues;
}

/// What sequential covering keeps between rules: the rules so far, the items still to cover, and the budget.
class RuleCover {
 public:
  /// Each item of `goal` is to meet `times` rules.
  RuleCover(const Target& target, const Bitset& goal, Progress progress, Index times = 1);

  [[nodiscard]] const Bitset& goal() const { return goal_; }
  /// Whether to look for another rule. Literals' item sets are not valid across this call.
  bool continues();
  /// The settings' beam, or 1 once the work has run far ahead of the covering.
  Index beam();
  void spend(std::size_t steps) { spent_ += static_cast<double>(steps); }

  [[nodiscard]] bool has(const Indices& sortedIds) const { return known_.contains(sortedIds); }
  /// Takes a new rule. One below minSupport or minAccuracy is not kept, and its items are given up.
  void add(Indices ids);
  void giveUp(Index item) { goal_.reset(item); }
  /// Drops, latest first, each rule whose items the others cover often enough.
  void dropRedundant();
  /// If the budget ended the covering, the items left get quick rules that are accurate for `learned`: the
  /// target, or the approximation that stands for it.
  ConceptRules finish(const Target& learned);

 private:
  const Target& target_;
  Progress progress_;
  Index times_;
  Bitset whole_;
  Bitset goal_;
  Index goalSize_;
  /// The number of kept rules that each item meets.
  Indices covers_;
  std::set<Indices> known_;
  double steps_;
  double spent_ = 0;
  double share_ = 0;
  bool stopped_ = false;
  ConceptRules result_;
};

}  // namespace roughcut
