#pragma once

#include <array>
#include <vector>

#include "core/decide/answer.hpp"
#include "core/levels/rule_set.hpp"

namespace roughcut {

/// Decides cases with the rules of any learner.
///
/// The rules that match vote. If none does, the fallback rules that match vote; failing those, the rules that
/// come nearest to matching; and if no condition holds at all, the commonest decision is taken.
class Classifier {
 public:
  /// Both must outlive it.
  Classifier(const Literals& literals, const MinedSet& set);

  Decided decide(const Case& newCase);

 private:
  struct Tally {
    Index node = 0;
    double votes = 0;
    Index rule = 0;
    double ruleVote = 0;
  };

  [[nodiscard]] bool holds(Index id) const;
  void countMisses();
  /// The rules with this many conditions that the case contradicts; at the last count, with that many or
  /// more.
  [[nodiscard]] Bitset missing(std::size_t misses) const;
  void voteByLikeRows(const Bitset& rules);
  void vote(Index rule, double weight);
  Decided winner(Decided::Basis basis);

  const Literals& literals_;
  const Dataset& data_;
  const MinedSet& set_;
  /// The literals that any rule uses, and for each the rules that do.
  Indices used_;
  std::vector<Bitset> users_;
  /// Each concept's count of rows.
  std::vector<Count> totals_;

  Case case_;
  /// The rules with at least one, two and three conditions that the case contradicts.
  std::array<Bitset, 3> missed_;
  /// The rules that test a column which the case leaves out.
  Bitset unsure_;
  std::vector<Tally> tallies_;
  Indices tallyOf_;
};

/// The concept of the commonest class; of equally common ones, the first.
Index commonestDecision(const Dataset& data);

}  // namespace roughcut
