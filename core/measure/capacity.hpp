#pragma once

#include <vector>

#include "core/base/bitset.hpp"

namespace roughcut {

/// One value of a measure typed by hand.
struct TypedValue {
  Indices attributes;
  double value = 0;

  bool operator==(const TypedValue&) const = default;
};

/// A measure typed by hand. All attributes together are worth 1. Any other set that is not listed is worth as
/// much as its best listed subset, which is the least that keeps the measure monotone.
class Capacity {
 public:
  Capacity(Index attributeCount, const std::vector<TypedValue>& values);

  [[nodiscard]] double operator()(const Bitset& attributes) const;
  /// The places in the list of a set and of a superset that is worth less; empty when there is no such pair.
  [[nodiscard]] Indices violation() const;

 private:
  Bitset all_;
  std::vector<Bitset> sets_;
  std::vector<double> values_;
};

}  // namespace roughcut
