#pragma once

#include <array>
#include <vector>

#include "core/decide/answer.hpp"
#include "core/levels/rule_set.hpp"

namespace roughcut {

/// Decides cases with the rules of any learner.
///
/// The rules that match vote. If none does, the fallback rules that match vote; failing those, the rules that
/// come nearest to matching; and if there are no rules, the commonest decision is taken.
class Classifier {
 public:
  /// Both must outlive it.
  Classifier(const Literals& literals, const RuleSet& set);

  Answer decide(const Case& newCase);

 private:
  struct Tally {
    Index node = 0;
    double votes = 0;
    Index rule = 0;
    double ruleVote = 0;
  };

  void countMisses(const Case& cells);
  void vote(Index rule, double weight);
  Answer winner(Answer::Basis basis);

  const Literals& literals_;
  const Dataset& data_;
  std::vector<const Rule*> rules_;
  Index fallbackStart_;
  /// The literals that any rule uses, and for each the rules that do.
  Indices used_;
  std::vector<Bitset> users_;
  /// For the case at hand: the rules with at least one, two and three conditions that it fails.
  std::array<Bitset, 3> missed_;
  std::vector<Count> totals_;
  std::vector<Tally> tallies_;
  Indices tallyOf_;
};

/// The concept of the commonest class; of equally common ones, the first.
Index commonestDecision(const Dataset& data);

}  // namespace roughcut
