#pragma once

#include <cstdint>

#include "core/base/types.hpp"

namespace roughcut {

/// A method's decision for one case, and what it rests on.
struct Decided {
  enum class Basis : std::uint8_t { rows, rules, fallback, partial, majority };

  Index decision = 0;
  /// Every decision of a level vote; empty when there is one winner.
  Indices tied;
  Basis basis = Basis::majority;
  /// For `rows`, the best row. For rules, the place of the one that counted most, fallback rules coming last.
  Index source = kNone;
  /// For `rows`, that row's score.
  double score = 0;
};

}  // namespace roughcut
