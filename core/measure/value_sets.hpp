#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/table/dataset.hpp"

namespace roughcut {

/// The items with each value, as bits. Where a set of attributes has few blocks, intersecting these finds its
/// boundary many items at a step.
class ValueSets {
 public:
  /// The dataset must outlive it.
  explicit ValueSets(const Dataset& data);

  /// The sum of the counts of the boundary under the attributes; none if they may have too many blocks.
  std::optional<Count> boundaryTotal(std::span<const Index> attributes);

 private:
  const std::vector<Bitset>& setsOf(Index attribute);
  void addBoundary(std::span<const Index> attributes, std::size_t begin, std::size_t end);

  const Dataset* data_;
  /// By attribute: one for each value that occurs, made on first use.
  std::vector<std::vector<Bitset>> sets_;
  /// The block at hand, by the number of attributes that are still to split it.
  std::vector<Bitset> blocks_;
  Bitset boundary_;
};

}  // namespace roughcut
