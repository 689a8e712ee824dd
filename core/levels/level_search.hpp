#pragma once

// The level search of Huang, Lin, Chen and Wang, "A MinedRule Induction with Hierarchical Decision
// Attributes" (2013).

#include <map>
#include <optional>

#include "core/levels/cover.hpp"
#include "core/levels/rule_set.hpp"

namespace roughcut {

struct SearchSettings {
  RuleSieve sieve;
  /// A child has rules only if they cover this share of its rows.
  double minCoverage = 0;
  /// Children that have rules go on even if a sibling has none.
  bool apart = false;

  bool operator==(const SearchSettings&) const = default;
};

/// Searches that share a miner and a sieve, and with them most of their work.
class LevelSearch {
 public:
  LevelSearch(Miner& miner, RuleSieve sieve, Progress progress = {});

  /// Applies the three axioms from the top down. A concept is visited once, if any parent goes down to it.
  std::vector<Step> steps(double minCoverage, bool apart);
  /// The cut that these steps reach, with its rules and fallback rules.
  MinedSet rulesAfter(std::vector<Step> steps);

 private:
  const std::vector<MinedRule>& learned(Index node);
  const Cover& sifted(Index node);
  std::optional<Shortfall> judge(Index node, double minCoverage);
  Cover rulesAtCut(const Step& step);

  Miner& miner_;
  const Literals& literals_;
  const Dataset& data_;
  RuleSieve sieve_;
  Progress progress_;
  std::map<Index, Cover> sifted_;
  bool exact_ = true;
};

MinedSet searchLevels(Miner& miner, const SearchSettings& settings, Progress progress = {});

/// The cut that the search reaches if every concept with a lower approximation has a rule. It learns nothing,
/// so it tells which concepts are worth learning ahead, side by side.
Indices likelyCut(const Literals& literals, const SearchSettings& settings);

/// Each depth of the tree, and then the searched cut.
std::vector<LevelSummary> compareLevels(Miner& miner, const SearchSettings& settings, Progress progress = {});

}  // namespace roughcut
