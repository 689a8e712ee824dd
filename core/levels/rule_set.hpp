#pragma once

#include <cstdint>
#include <vector>

#include "core/levels/cover.hpp"
#include "core/levels/miner.hpp"

namespace roughcut {

/// Why a concept has no rule.
struct Shortfall {
  enum class Reason : std::uint8_t { conflict, support, coverage };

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
};

/// Rules for several concepts: those of one level, or of a searched cut.
struct RuleSet {
  /// In the tree's order.
  Indices concepts;
  std::vector<Rule> rules;
  /// For rows that no rule covers, their best rules at concepts further up.
  std::vector<Rule> fallback;
  std::vector<Step> steps;
  std::vector<Shortfall> withoutRule;
  bool exact = true;
  /// The share of the rows that meet a rule for a concept that they lie under.
  double covered = 0;

  /// The rules and then the fallback rules, as one list.
  [[nodiscard]] Index size() const { return static_cast<Index>(rules.size() + fallback.size()); }
  [[nodiscard]] const Rule& at(Index place) const {
    return place < rules.size() ? rules[place] : fallback[place - rules.size()];
  }
};

/// The concepts with rows at this depth, and the leaves above it. At depth 0, the concepts that label rows.
Indices conceptsAt(const Dataset& data, Index level);

/// The rules of the concepts at one depth.
RuleSet rulesAt(Miner& miner, Index level, RuleSieve sieve = {}, Progress progress = {});

/// Why the miner found no rule for a concept.
Shortfall shortfallOf(const Literals& literals, Index node);

/// For each concept, whether any item lies under it.
std::vector<bool> populated(const Dataset& data);

/// Rules at one level, or at the searched cut, in a few figures.
struct LevelSummary {
  /// 0 for the searched cut.
  Index level = 0;
  Indices concepts;
  Index ruleCount = 0;
  /// Means over the rules.
  double accuracy = 0;
  double coverage = 0;
  double covered = 0;
};

LevelSummary summarise(const RuleSet& set, Index level);

}  // namespace roughcut
