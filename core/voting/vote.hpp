#pragma once

#include <array>
#include <vector>

#include "core/model/model.hpp"
#include "core/table/training_set.hpp"

namespace roughcut {

/// The weight of a matching rule's vote.
/// Support alone would drown small classes, and coverage alone large ones. A long rule is likelier a fluke.
double voteOf(const Rule& rule);

/// Decides cases by a vote of rules.
///
/// The rules that match vote. If none does, the fallback rules that match vote; failing those, the rules that
/// come nearest to matching; and if no condition holds at all, the commonest decision is taken. A case is
/// tested once against each distinct condition, and the rules that it fails are then counted a word at a
/// time.
class VotingModel : public Model {
 public:
  VotingModel(TrainingSet& data, RuleSet set);

  Answer decide(const Case& newCase) override;
  [[nodiscard]] const RuleSet* rules() const override { return &set_; }

 private:
  /// The votes for one concept, and the rule that cast the greatest.
  struct Tally {
    Index node = 0;
    double votes = 0;
    Index rule = 0;
    double ruleVote = 0;
    /// Summed over its rules.
    double support = 0;
  };

  /// The rules of one word that have a condition. Words with none are left out, as a whole set for each
  /// value of a column with many would take rules × values.
  struct Users {
    Word bits;
    Index word;
  };

  [[nodiscard]] bool holds(const Literal& literal) const;
  [[nodiscard]] double shareHeld(Index rule) const;
  void countMisses();
  /// The rules with this many conditions that the case contradicts; at the last count, with that many or
  /// more.
  [[nodiscard]] Bitset missing(std::size_t misses) const;
  void voteByLikeRows(const Bitset& rules);
  void vote(Index rule, double weight);
  /// The tallies that count, strongest first, with their votes as shares. It clears them for the next case.
  std::vector<Tally> closeVote();
  Answer answerBy(Answer::Basis basis);

  TrainingSet& data_;
  RuleSet set_;
  /// The distinct conditions of the rules, and for each the rules that have it.
  std::vector<Literal> used_;
  std::vector<std::vector<Users>> users_;
  /// Each class's and each concept's share of the rows.
  std::vector<double> classShares_;
  std::vector<double> conceptShares_;
  std::vector<Indices> classesUnder_;

  Case case_;
  /// The rules with at least one, two and three conditions that the case contradicts.
  std::array<Bitset, 3> missed_;
  /// The rules that test a column which the case leaves out.
  Bitset unsure_;
  std::vector<Tally> tallies_;
  Indices tallyOf_;
};

}  // namespace roughcut
