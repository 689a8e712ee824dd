#pragma once

// Stable sorts that share one compiled body, since each instantiation of std::sort adds 5 to 10 KB to the
// wasm. Inner loops, and plain numbers in rising order, use std::sort itself.

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "core/base/types.hpp"

namespace roughcut {

/// The indices below `size`, ordered by `before`. Those that tie stay in rising order.
Indices stableOrder(std::size_t size, const std::function<bool(Index, Index)>& before);

/// In place, so a span of `items` stays valid.
template <class T, class Before>
void stableSort(std::vector<T>& items, const Before& before) {
  const Indices order =
      stableOrder(items.size(), [&](Index a, Index b) { return before(items[a], items[b]); });
  std::vector<T> sorted(items.size());
  for (Index at = 0; at < order.size(); ++at) sorted[at] = std::move(items[order[at]]);
  std::ranges::move(sorted, items.begin());
}

/// By rising key.
template <class T, class Key>
void stableSortBy(std::vector<T>& items, const Key& key) {
  stableSort(items, [&](const T& a, const T& b) { return key(a) < key(b); });
}

}  // namespace roughcut
