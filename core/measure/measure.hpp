#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/measure/capacity.hpp"
#include "core/table/dataset.hpp"

namespace roughcut {

/// μ, a monotone measure on sets of attributes, from 0 for none to 1 for all.
///
/// Its dual, dual(B) = 1 − μ(A∖B), is what B tells on its own. For the paper's measure that is γ(B) / γ(A).
class Measure {
 public:
  explicit Measure(Index attributeCount) : order_(firstIndices(attributeCount)) {}
  Measure(const Measure&) = delete;
  Measure& operator=(const Measure&) = delete;
  virtual ~Measure() = default;

  [[nodiscard]] Index attributeCount() const { return static_cast<Index>(order_.size()); }
  /// All attributes, in the order in which dual() takes them at least cost.
  [[nodiscard]] const Indices& order() const { return order_; }

  virtual double operator()(const Bitset& attributes) = 0;
  /// Takes a set both as bits and as a list; lists that start alike may share their work. Where the value is
  /// above `enough`, the result may be any lower bound that is above `enough` too.
  virtual double dual(const Bitset& set, std::span<const Index> list, double enough);
  /// A lower bound on dual() that costs next to nothing. The look may end once it is above `enough`.
  virtual double knownDual(const Bitset& /*set*/, double /*enough*/) { return 0; }
  /// Each attribute's value when μ is additive; otherwise empty.
  [[nodiscard]] virtual std::span<const double> weights() const { return {}; }

 protected:
  Indices order_;
};

/// A set is worth the sum of its attributes' weights, so the Choquet integral is a weighted average.
class AdditiveMeasure final : public Measure {
 public:
  /// Scales the weights to a sum of 1. Throws when all are 0.
  explicit AdditiveMeasure(std::vector<double> weights);

  double operator()(const Bitset& attributes) override;
  [[nodiscard]] std::span<const double> weights() const override { return weights_; }

 private:
  std::vector<double> weights_;
};

/// A measure typed by hand.
class ListedMeasure final : public Measure {
 public:
  ListedMeasure(Index attributeCount, const std::vector<TypedValue>& values)
      : Measure(attributeCount), capacity_(attributeCount, values) {}

  double operator()(const Bitset& attributes) override { return capacity_(attributes); }

 private:
  Capacity capacity_;
};

}  // namespace roughcut
