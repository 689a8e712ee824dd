#pragma once

// What the learners of voting rules share: their settings, the rows to learn, and a rule while it is still a
// list of ids.

#include <cstdint>
#include <vector>

#include "core/rules/literals.hpp"
#include "core/rules/rule.hpp"

namespace roughcut {

enum class Learner : std::uint8_t { strength, lem2, cn2, aq };
enum class Candidates : std::uint8_t { all, shortest };
enum class StrengthIndex : std::uint8_t { mean, sum };

struct RuleSettings {
  Learner learner = Learner::strength;
  Candidates candidates = Candidates::all;
  StrengthIndex index = StrengthIndex::mean;
  Count minSupport = 1;
  double minAccuracy = 1;
  /// One for each attribute; empty for the columns' own.
  std::vector<double> weights;
  /// Multiplies the work budget.
  double effort = 1;
  /// LEM2: learn from the upper approximation.
  bool possible = false;
  /// CN2 and AQ: the partial rules kept at each step.
  Index beam = 5;
  /// CN2: the least likelihood-ratio statistic.
  double significance = 0;
  /// AQ: the rules that must cover each item.
  Index timesCovered = 1;

  bool operator==(const RuleSettings&) const = default;

  /// Whether a rule that matches these counts inside and outside its concept reaches minAccuracy.
  [[nodiscard]] bool accurate(Count inside, Count outside) const {
    return outside == 0 ||
           (minAccuracy < 1 && inside + 1e-9 >= minAccuracy * (static_cast<double>(inside) + outside));
  }
};

struct MinedRule {
  /// Ids in the dataset's Literals, rising.
  Indices literals;
  Count support = 0;
  double accuracy = 0;
  double coverage = 0;
  double strength = 0;
  /// An item that the rule was chosen for.
  Index item = 0;
};

/// One concept's rules.
struct ConceptRules {
  std::vector<MinedRule> rules;
  /// False when a work budget ended the search.
  bool exact = true;
  /// Even so, no better rule exists with this much support or more.
  Count settledSupport = kNone;

  [[nodiscard]] bool exactFrom(Count minSupport) const { return exact || minSupport >= settledSupport; }
};

/// The rule as it leaves the learner, concluding the concept that it was learned for.
Rule finished(const Literals& literals, const MinedRule& rule, Index node);

/// Some items to learn against all the others.
struct Target {
  Target(Literals& literals, RuleSettings settings, Bitset positives);

  Literals& literals;
  /// Its minAccuracy is raised above the positives' own share, as a rule must say more than the table does.
  /// Possible rules are spared that: they claim only that the concept cannot be ruled out.
  RuleSettings settings;
  const Dataset& data;
  Bitset positives;
  Bitset negatives;
  Count total;

  [[nodiscard]] double weightOf(Index attribute) const {
    return settings.weights.empty() ? data.column(attribute).weight : settings.weights[attribute];
  }

  /// The rule with these literals, given in any order, measured on the whole dataset. Its item is the first
  /// positive that it matches.
  [[nodiscard]] MinedRule measure(Indices ids) const;
  /// The rule with these rising literals, which are known to match `all` rows, `support` of them positive.
  [[nodiscard]] MinedRule ruleOf(Indices ids, Count support, Count all, Index item) const;
};

/// What sets one rule ahead of another for a row that both match.
enum class Edge : std::uint8_t { strength, length, order, none };

/// Strengths this close are equal.
inline constexpr double kStrengthTolerance = 1e-9;

/// The first thing in which two rules differ, and whether `a` is the better.
struct Comparison {
  Edge edge;
  bool better;
};
Comparison compare(const Target& target, const MinedRule& a, const MinedRule& b);

}  // namespace roughcut
