#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/ranking/match.hpp"

namespace roughcut {

/// Turns an item's gaps into its cost, 1 − score, which never falls when a gap grows.
class Scorer {
 public:
  static constexpr double kNoLimit = 2;

  virtual ~Scorer() = default;

  /// Follows each Match::setCase().
  virtual void prepare(const Match& /*match*/) {}
  /// Exact when at most `limit`; otherwise any number above `limit`.
  virtual double cost(const Gaps& gaps, double limit) = 0;
  /// A quick test, which may fail to see that the cost is above `limit`.
  virtual bool surelyAbove(const Gaps& gaps, double limit) { return cost(gaps, limit) > limit; }
  /// Scoring items by rising key takes the least work.
  virtual std::uint64_t key(const Gaps& /*gaps*/) { return 0; }
  /// The cost of a full gap in this attribute alone, or a guide to it.
  [[nodiscard]] virtual double influence(Index /*attribute*/) const { return 1; }
};

/// The Choquet or Sugeno integral. The measure must outlive it.
std::unique_ptr<Scorer> makeIntegral(Aggregate aggregate, Measure& measure);
/// The measure that the weights of the average, OWA or TOPSIS amount to.
std::unique_ptr<Measure> measureOfWeights(const Dataset& data, const RankSettings& settings);
/// The settings' aggregate under its measure, which must outlive the scorer.
std::unique_ptr<Scorer> makeScorer(const Dataset& data, const RankSettings& settings, Measure& measure);

}  // namespace roughcut
