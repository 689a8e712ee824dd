#pragma once

#include <map>

#include "core/base/work.hpp"
#include "core/rules/target.hpp"
#include "core/table/training_set.hpp"

namespace roughcut {

/// Learns each concept's rules on demand, with the learner that the settings name, and keeps them.
class Miner {
 public:
  /// The literals must outlive it. Throws if the dataset has nothing to learn from.
  Miner(Literals& literals, RuleSettings settings);

  [[nodiscard]] Literals& literals() const { return *literals_; }
  [[nodiscard]] const RuleSettings& settings() const { return settings_; }
  [[nodiscard]] Target target(Index node) const {
    return {*literals_, settings_, literals_->data().itemsUnder(node)};
  }

  /// Best first.
  const ConceptRules& rulesOf(Index node, Progress progress = {});
  [[nodiscard]] bool knows(Index node) const { return learned_.contains(node); }
  [[nodiscard]] std::size_t knownCount() const { return learned_.size(); }
  /// Takes what a miner with the same dataset and settings learned elsewhere.
  void adopt(Index node, ConceptRules rules) { learned_.emplace(node, std::move(rules)); }

 private:
  Literals* literals_;
  RuleSettings settings_;
  std::map<Index, ConceptRules> learned_;
};

/// The miner that a training set keeps for these settings, until several others have been asked for. Its
/// rules may have less support than was asked for, so that one miner serves a whole slider: sift them.
Miner& minerFor(TrainingSet& data, const RuleSettings& settings);

}  // namespace roughcut
