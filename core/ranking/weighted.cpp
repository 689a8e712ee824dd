// The aggregates that take weights: the weighted average, OWA and TOPSIS.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/ranking/scorer.hpp"

namespace roughcut {
namespace {

/// The most even weights of this orness, for the best degree first. They form a geometric series.
std::vector<double> owaWeights(Index count, double orness) {
  const double towardsFirst = std::max(orness, 1 - orness);
  std::vector<double> weights(count, 1);
  double low = 0;
  double high = 1;
  for (int round = 0; round < 60; ++round) {
    const double ratio = (low + high) / 2;
    double surplus = (1 - towardsFirst) * (count - 1);
    for (Index at = 1; at < count; ++at) {
      weights[at] = weights[at - 1] * ratio;
      surplus += weights[at] * ((1 - towardsFirst) * (count - 1) - at);
    }
    (surplus > 0 ? low : high) = ratio;
  }
  if (orness < 0.5) std::ranges::reverse(weights);
  const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight /= sum;
  return weights;
}

/// OWA is the Choquet integral under a measure that knows a set only by its size.
class OwaMeasure final : public Measure {
 public:
  OwaMeasure(Index count, double orness) : Measure(count), byPlace_(owaWeights(count, orness)) {}

  double operator()(const Bitset& attributes) override {
    return std::accumulate(byPlace_.begin(), byPlace_.begin() + attributes.count(), 0.0);
  }

 private:
  std::vector<double> byPlace_;
};

class Average : public Scorer {
 public:
  explicit Average(std::span<const double> weights) : weights_(weights.begin(), weights.end()) {}

  double cost(const Gaps& gaps, double /*limit*/) override {
    return std::inner_product(gaps.begin(), gaps.end(), weights_.begin(), 0.0);
  }

 protected:
  [[nodiscard]] const std::vector<double>& weights() const { return weights_; }

 private:
  std::vector<double> weights_;
};

class Owa final : public Average {
 public:
  using Average::Average;

  double cost(const Gaps& gaps, double limit) override {
    sorted_ = gaps;
    std::sort(sorted_.begin(), sorted_.end());
    return Average::cost(sorted_, limit);
  }

 private:
  Gaps sorted_;
};

/// Closeness to the best degree that any item has in each attribute, against the worst. Each attribute's
/// degrees are scaled to length 1 and then weighted.
class Topsis final : public Average {
 public:
  Topsis(const Dataset& data, std::span<const double> weights) : Average(weights) {
    for (Index attribute = 0; attribute < data.attributeCount(); ++attribute)
      totals_.push_back(valueTotals(data, attribute));
  }

  void prepare(const Match& match) override {
    axes_.assign(totals_.size(), {});
    for (Index attribute = 0; attribute < axes_.size(); ++attribute) {
      Axis& axis = axes_[attribute];
      double squares = 0;
      for (Index code = 0; code < totals_[attribute].size(); ++code) {
        if (totals_[attribute][code] == 0) continue;
        const double gap = match.gap(attribute, code);
        squares += totals_[attribute][code] * (1 - gap) * (1 - gap);
        axis.best = std::min(axis.best, gap);
        axis.worst = std::max(axis.worst, gap);
      }
      if (squares > 0) axis.scale = weights()[attribute] * weights()[attribute] / squares;
    }
  }

  double cost(const Gaps& gaps, double /*limit*/) override {
    double fromBest = 0;
    double fromWorst = 0;
    for (Index attribute = 0; attribute < axes_.size(); ++attribute) {
      const Axis& axis = axes_[attribute];
      const double gap = std::max(gaps[attribute], axis.best);
      fromBest += axis.scale * (gap - axis.best) * (gap - axis.best);
      fromWorst += axis.scale * (axis.worst - gap) * (axis.worst - gap);
    }
    return fromBest == 0 ? 0 : 1 / (1 + std::sqrt(fromWorst / fromBest));
  }

 private:
  struct Axis {
    double best = 1;
    double worst = 0;
    /// The square of what a degree is multiplied by.
    double scale = 0;
  };

  std::vector<std::vector<double>> totals_;
  std::vector<Axis> axes_;
};

}  // namespace

std::unique_ptr<Measure> measureOfWeights(const Dataset& data, const RankSettings& settings) {
  if (settings.aggregate == Aggregate::owa)
    return std::make_unique<OwaMeasure>(data.attributeCount(), settings.orness);
  std::vector<double> weights = settings.weights;
  while (weights.size() < data.attributeCount())
    weights.push_back(data.column(static_cast<Index>(weights.size())).weight);
  return std::make_unique<AdditiveMeasure>(std::move(weights));
}

std::unique_ptr<Scorer> makeScorer(const Dataset& data, const RankSettings& settings, Measure& measure) {
  if (settings.aggregate == Aggregate::owa)
    return std::make_unique<Owa>(owaWeights(data.attributeCount(), settings.orness));
  if (settings.aggregate == Aggregate::topsis) return std::make_unique<Topsis>(data, measure.weights());
  if (settings.aggregate == Aggregate::sugeno || measure.weights().empty())
    return makeIntegral(settings.aggregate, measure);
  return std::make_unique<Average>(measure.weights());
}

}  // namespace roughcut
