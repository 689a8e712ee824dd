#pragma once

#include <cstdint>
#include <limits>
#include <vector>

namespace roughcut {

/// The position of a row, attribute, value, class or concept.
using Index = std::uint32_t;
using Indices = std::vector<Index>;

/// A sum of row multiplicities. A whole table's sum fits.
using Count = std::uint32_t;

inline constexpr Index kNone = std::numeric_limits<Index>::max();

/// 0, 1, ..., size - 1.
inline Indices firstIndices(std::size_t size) {
  Indices indices(size);
  for (Index index = 0; index < size; ++index) indices[index] = index;
  return indices;
}

}  // namespace roughcut
