#include "core/measure/measure.hpp"

#include <numeric>
#include <utility>

#include "core/base/error.hpp"

namespace roughcut {

double Measure::dual(const Bitset& set, std::span<const Index> /*list*/, double /*enough*/) {
  Bitset others = Bitset::full(attributeCount());
  others -= set;
  return 1 - (*this)(others);
}

AdditiveMeasure::AdditiveMeasure(std::vector<double> weights)
    : Measure(static_cast<Index>(weights.size())), weights_(std::move(weights)) {
  const double sum = std::accumulate(weights_.begin(), weights_.end(), 0.0);
  if (sum <= 0) throw Error("no-weights", "Every weight is 0. Give at least one condition a weight above 0.");
  for (double& weight : weights_) weight /= sum;
}

double AdditiveMeasure::operator()(const Bitset& attributes) {
  constexpr double kRounding = 1e-12;
  double sum = 0;
  attributes.forEach([&](Index attribute) { sum += weights_[attribute]; });
  return sum > 1 - kRounding ? 1 : sum;
}

}  // namespace roughcut
