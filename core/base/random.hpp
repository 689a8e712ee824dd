#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

#include "core/base/types.hpp"

namespace roughcut {

/// Seeded draws that are the same with every standard library, which std::shuffle and the distributions are
/// not.
class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_(seed) {}

  /// A number in [0, bound).
  Index below(std::size_t bound) { return static_cast<Index>((std::uint64_t{engine_()} * bound) >> 32U); }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::mt19937 engine_;
};

}  // namespace roughcut
