#pragma once

// The level search of Huang, Lin, Chen and Wang, "A Rule Induction with Hierarchical Decision Attributes"
// (2013).

#include "core/levels/rule_set.hpp"

namespace roughcut {

struct SearchSettings {
  /// Rules with less support are passed over, so one miner can serve several thresholds above its own.
  Count minSupport = 1;
  /// A child has rules only if they cover this share of its rows.
  double minCoverage = 0;
  /// Children that have rules go on even if a sibling has none.
  bool apart = false;

  bool operator==(const SearchSettings&) const = default;
};

RuleSet searchLevels(Miner& miner, const SearchSettings& settings, Progress progress = {});

/// The cut that the search reaches if every concept with a lower approximation has a rule. It learns nothing,
/// so it tells which concepts are worth learning ahead, side by side.
Indices likelyCut(const Literals& literals, const SearchSettings& settings);

/// Each depth of the tree, and then the searched cut.
std::vector<LevelSummary> compareLevels(Miner& miner, const SearchSettings& settings, Progress progress = {});

}  // namespace roughcut
