#pragma once

// Finished rules: what every learner hands over, and what is shown, exported and decided with.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/rules/literal.hpp"

namespace roughcut {

/// How a rule's conclusion stands to its decision: that very concept, or that grade and all to one side.
enum class Relation : std::uint8_t { is, atLeast, atMost };

struct Rule {
  /// In column order; within a column, a lower bound before an upper one.
  std::vector<Literal> conditions;
  Relation relation = Relation::is;
  /// A concept.
  Index decision = 0;
  /// The matched rows of which the conclusion is true. In a list, only those that reach the rule count.
  Count support = 0;
  /// The support over the matched rows, and over all the rows of which the conclusion is true.
  double accuracy = 0;
  double coverage = 0;
  double strength = 0;
  /// A row of the table that the rule was chosen for.
  Index row = 0;
  /// In a list: whether it is one of the caller's pinned rules.
  bool pinned = false;

  /// The case must be filled: see Dataset::filled().
  [[nodiscard]] bool matches(const Table& table, const Case& cells) const {
    return std::ranges::all_of(conditions, [&](const Literal& condition) {
      return condition.holds(table.columns[condition.attribute], cells[condition.attribute]);
    });
  }
};

/// Why a concept has no rule.
struct Shortfall {
  enum class Reason : std::uint8_t {
    /// Each of its rows has a twin outside it.
    conflict,
    /// No rule reaches minSupport and minAccuracy.
    support,
    /// Its rules cover less than minCoverage.
    coverage,
    /// No rule adds minGain rows.
    gain,
    /// A rule for it would not earn its place in a list.
    length,
    /// The caller fixed the cut above it.
    fixed,
  };

  Index node = 0;
  Reason reason = Reason::support;
  /// For a conflict: a row under the concept, and one outside it that no condition tells apart.
  Indices rows;
};

/// What the level search did at one concept.
struct Step {
  enum class Outcome : std::uint8_t { down, stop, split };

  Index node = 0;
  Index depth = 0;
  Outcome outcome = Outcome::stop;
  /// 1, 2 or 3; 0 at a leaf.
  Index axiom = 0;
  /// The children that have rows.
  Indices children;
  std::vector<Shortfall> withoutRule;

  [[nodiscard]] bool lacksRule(Index child) const {
    return std::ranges::find(withoutRule, child, &Shortfall::node) != withoutRule.end();
  }
};

/// What a set of "at least" and "at most" rules was learned with, and how it grades: see ScoredRules.
struct Bounds {
  double epsilon = 0;
  Count minSupport = 1;
  /// The least score of each grade but the worst. The grades are the set's `concepts`, from worst to best.
  std::vector<double> borders;
};

struct RuleSet {
  enum class Decides : std::uint8_t {
    /// The rules that match vote.
    vote,
    /// The first rule that matches decides, and the last has no condition.
    firstMatch,
    /// The "at least" and "at most" rules that match bound the grade.
    bounds,
  };

  Decides decides = Decides::vote;
  std::vector<Rule> rules;
  /// For rows that no rule covers, their best rules at concepts further up.
  std::vector<Rule> fallback;
  /// What the rules were learned for, in the tree's order: the concepts of one level, or a searched cut.
  Indices concepts;
  /// Empty unless the level search chose the concepts.
  std::vector<Step> steps;
  std::vector<Shortfall> withoutRule;
  /// False when a work budget ended the search.
  bool exact = true;
  /// The share of the rows that meet a rule whose conclusion is true of them.
  double covered = 0;
  /// For a set that decides by bounds.
  Bounds bounds;

  /// The rules and then the fallback rules, as one list.
  [[nodiscard]] Index size() const { return static_cast<Index>(rules.size() + fallback.size()); }
  [[nodiscard]] const Rule& at(Index place) const {
    return place < rules.size() ? rules[place] : fallback[place - rules.size()];
  }
};

}  // namespace roughcut
