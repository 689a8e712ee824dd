#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "core/decide/classifier.hpp"
#include "core/levels/level_search.hpp"
#include "core/ranking/ranker.hpp"

namespace roughcut {

/// A way to decide cases, with all its settings.
struct Method {
  enum class Kind : std::uint8_t { ranking, rules, levels };

  Kind kind = Kind::ranking;
  RankSettings ranking;
  RuleSettings rules;
  SearchSettings search;
  /// For `rules`: the depth of the concepts, or 0 for the decisions themselves.
  Index level = 0;
  /// Takes the weights from the Shapley values of the data that it learns from.
  bool shapleyWeights = false;
  /// For `levels`: takes the thresholds that suggestThresholds picks on the data that it learns from.
  bool suggest = false;
};

/// A method after it has learned from a dataset, which must outlive it.
class Decider {
 public:
  Decider(const Dataset& data, Method method, Progress progress = {});
  /// For rules: uses a miner that may have learned some already. It must outlive the decider too.
  Decider(Miner& miner, const Method& method, Progress progress = {});
  /// Uses a ranker that is configured already, and that outlives the decider.
  explicit Decider(Ranker& ranker) : ranker_(&ranker) {}
  Decider(const Decider&) = delete;
  Decider& operator=(const Decider&) = delete;
  ~Decider() = default;

  Decided decide(const Case& newCase);

  /// Empty for a ranking.
  [[nodiscard]] const MinedSet& ruleSet() const { return set_; }
  [[nodiscard]] std::optional<Tuning> tuning() const {
    return ranker_ != nullptr ? ranker_->tuning() : std::nullopt;
  }

 private:
  void learnRules(Miner& miner, const Method& method, Progress progress);

  std::unique_ptr<Ranker> ownRanker_;
  Ranker* ranker_ = nullptr;
  std::unique_ptr<Literals> literals_;
  MinedSet set_;
  std::unique_ptr<Classifier> classifier_;
};

}  // namespace roughcut
