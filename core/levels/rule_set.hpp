#pragma once

#include <cstdint>
#include <vector>

#include "core/levels/cover.hpp"
#include "core/levels/miner.hpp"
#include "core/levels/walk.hpp"

namespace roughcut {

/// Rules for several concepts: those of one level, or of a searched cut.
struct MinedSet {
  /// In the tree's order.
  Indices concepts;
  std::vector<MinedRule> rules;
  /// For rows that no rule covers, their best rules at concepts further up.
  std::vector<MinedRule> fallback;
  std::vector<Step> steps;
  std::vector<Shortfall> withoutRule;
  bool exact = true;
  /// The share of the rows that meet a rule for a concept that they lie under.
  double covered = 0;

  /// The rules and then the fallback rules, as one list.
  [[nodiscard]] Index size() const { return static_cast<Index>(rules.size() + fallback.size()); }
  [[nodiscard]] const MinedRule& at(Index place) const {
    return place < rules.size() ? rules[place] : fallback[place - rules.size()];
  }
};

/// The rules of the concepts at one depth.
MinedSet rulesAt(Miner& miner, Index level, RuleSieve sieve = {}, Progress progress = {});

/// Why the miner found no rule for a concept.
Shortfall shortfallOf(const Literals& literals, Index node);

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

LevelSummary summarise(const MinedSet& set, Index level);

}  // namespace roughcut
