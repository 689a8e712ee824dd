#include "core/base/sort.hpp"

#include <algorithm>

namespace roughcut {

Indices stableOrder(std::size_t size, const std::function<bool(Index, Index)>& before) {
  Indices order = firstIndices(size);
  std::ranges::stable_sort(order, std::cref(before));
  return order;
}

}  // namespace roughcut
