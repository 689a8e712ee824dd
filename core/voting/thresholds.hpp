#pragma once

// Picking the level search's thresholds by cross-validation. Each minAccuracy needs rules of its own. The
// other thresholds only sift those rules, so one miner a fold serves them all.

#include <vector>

#include "core/levels/scores.hpp"
#include "core/model/folds.hpp"
#include "core/voting/level_search.hpp"

namespace roughcut {

/// One choice of thresholds, and how it did on the folds so far.
struct Trial {
  double minAccuracy = 1;
  RuleSieve sieve;
  Levels levels;
  HierarchicalSums sums;
  /// Summed over the folds, fallback rules included.
  double rules = 0;
  Index folds = 0;
};

/// The values of minAccuracy that are tried.
std::vector<double> trialAccuracies();

/// Every choice of the other thresholds, with the settings' minAccuracy, on one fold.
std::vector<Trial> tryThresholds(const Dataset& data, RuleSettings settings, const Fold& fold,
                                 Progress progress = {});

struct ScoredTrial {
  double minAccuracy = 1;
  RuleSieve sieve;
  Levels levels;
  HierarchicalScores scores;
  double ruleCount = 0;
};

/// Pools the folds of equal choices, given in the order in which they were tried. The best comes first: the
/// highest F, where a choice that leaves at most half of the rules of the paper's search gets a small bonus.
std::vector<ScoredTrial> rankTrials(const std::vector<Trial>& trials);

/// Unless told otherwise, a large table is tested on about this many rows.
inline constexpr Index kTrialRows = 2000;

/// All of the above, on seeded folds.
ScoredTrial suggestThresholds(const Dataset& data, const RuleSettings& settings, Progress progress = {});

}  // namespace roughcut
