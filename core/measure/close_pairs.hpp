#pragma once

#include "core/measure/packed_items.hpp"

namespace roughcut {

/// The pairs of items of different classes that agree on the most attributes. No other pair can agree on a
/// set that is larger than those agreements, so in a wide table they give the boundary of nearly every large
/// set.
class ClosePairs {
 public:
  /// Compares all pairs of items. Both must outlive it.
  ClosePairs(const Dataset& data, const PackedItems& packed);

  /// The least size of a set that the pairs answer for.
  [[nodiscard]] Index reach() const { return reach_; }
  /// The sum of the counts of the boundary under the attributes, of which there must be at least reach().
  Count boundaryTotal(std::span<const Index> attributes);

 private:
  const Dataset* data_;
  const PackedItems* packed_;
  Index reach_ = 0;
  /// By the number of attributes that they agree on: pairs of items, one after another.
  std::vector<Indices> pairs_;
  std::vector<PackedItems::Mask> masks_;
  Bitset boundary_;
};

}  // namespace roughcut
