#pragma once

#include <compare>
#include <cstdint>

#include "core/table/dataset.hpp"

namespace roughcut {

enum class Op : std::uint8_t { equal, atMost, above, within, notEqual, atLeast, below };

/// One condition of a rule, such as `age <= 35`. It means the same on every dataset of its table.
struct Literal {
  Index attribute = 0;
  Op op = Op::equal;
  /// A code for `equal` and `notEqual`, and a concept of the column's tree for `within`. For a threshold, the
  /// code that names it where the column's values are words: the last code on the lower side for `atMost` and
  /// `above`, and the first on the upper side for `atLeast` and `below`.
  Index value = 0;
  double threshold = 0;
  /// Whether a missing cell meets it too, as in the dominance approach.
  bool orMissing = false;

  [[nodiscard]] bool isThreshold() const { return op != Op::equal && op != Op::notEqual && op != Op::within; }
  /// A missing cell is a value of its own, which meets no threshold. An unseen value equals no code. A cell
  /// that is left out meets nothing.
  [[nodiscard]] bool holds(const Column& column, const Cell& cell) const;

  auto operator<=>(const Literal&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// The items that meet a literal.
Bitset itemsMeeting(const Dataset& data, const Literal& literal);

}  // namespace roughcut
