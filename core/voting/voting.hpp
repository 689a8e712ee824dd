#pragma once

// The methods whose rules vote: strongest rules, LEM2, CN2 and AQ, each at a fixed level or under the level
// search.

#include <memory>

#include "core/levels/walk.hpp"
#include "core/model/model.hpp"
#include "core/voting/miner.hpp"

namespace roughcut {

struct VotingSettings {
  static constexpr const char* kName = "VotingSettings";

  RuleSettings rules = {};
  /// See RuleSieve.
  Count minGain = 0;
  Levels levels = {};
  /// Whether train() sets the rules' weights to the Shapley values.
  bool shapleyWeights = false;
  /// For the level search: whether settle() picks the thresholds.
  bool tune = false;

  void setWeights(const std::vector<double>& weights) { rules.weights = weights; }
  bool operator==(const VotingSettings&) const = default;
};

/// With `tune`, the settings with the thresholds that suggestThresholds() picks.
VotingSettings settle(TrainingSet& data, VotingSettings settings, Progress progress);

std::unique_ptr<Model> fit(TrainingSet& data, const VotingSettings& settings, Progress progress);

/// The concepts whose rules fit() is likely to want and the set's miner lacks, largest first. Nothing is
/// learned, so other workers can learn them side by side, and this one adopt their rules.
Indices conceptsToMine(TrainingSet& data, const VotingSettings& settings);

}  // namespace roughcut
