#pragma once

// Picking the level search's thresholds by cross-validation.

#include <vector>

#include "core/decide/scores.hpp"
#include "core/levels/level_search.hpp"

namespace roughcut {

/// One choice of thresholds, and how it did on the folds so far.
struct Trial {
  double minAccuracy = 1;
  SearchSettings search;
  HierarchicalSums sums;
  /// Summed over the folds, fallback rules included.
  double rules = 0;
  Index folds = 0;
};

/// The values of minAccuracy that are tried. Each needs its own rules; the other thresholds then only filter
/// them.
std::vector<double> trialAccuracies();

/// Every choice of the other thresholds, with the settings' minAccuracy, on one fold.
std::vector<Trial> tryThresholds(const Dataset& data, RuleSettings settings, const Indices& folds, Index fold,
                                 Progress progress = {});

struct ScoredTrial {
  double minAccuracy = 1;
  SearchSettings search;
  HierarchicalScores scores;
  double ruleCount = 0;
};

/// Pools the folds of equal choices, given in the order in which they were tried. The best comes first: the
/// highest F, where a choice that leaves at most half of the rules of the paper's search has a small head
/// start.
std::vector<ScoredTrial> rankTrials(const std::vector<Trial>& trials);

/// Unless told otherwise, a large table is tested on about this many rows.
inline constexpr Index kTrialRows = 2000;

/// All of the above, on seeded folds.
ScoredTrial suggestThresholds(const Dataset& data, const RuleSettings& settings, Progress progress = {});

}  // namespace roughcut
