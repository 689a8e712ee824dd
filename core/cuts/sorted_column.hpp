#pragma once

#include <cmath>
#include <span>

#include "core/cuts/cuts.hpp"

namespace roughcut {

/// An ordered attribute's items, sorted by value, without the missing ones. A rank counts the values that
/// occur, and position r, where a cut may go, lies between ranks r and r + 1.
class SortedColumn {
 public:
  SortedColumn(const Dataset& data, Index attribute);

  [[nodiscard]] const Dataset& data() const { return *data_; }
  [[nodiscard]] Index rankCount() const { return static_cast<Index>(codes_.size()); }
  [[nodiscard]] Index codeAt(Index rank) const { return codes_[rank]; }
  [[nodiscard]] double numberAt(Index rank) const { return column_->numbers[codes_[rank]]; }
  /// kNone for the missing code.
  [[nodiscard]] Index rankOf(Index code) const { return ranks_[code]; }
  [[nodiscard]] std::span<const Index> itemsAt(Index rank) const { return itemsIn(rank, rank + 1); }
  /// The items of the ranks [from, to).
  [[nodiscard]] std::span<const Index> itemsIn(Index from, Index to) const {
    return std::span(items_).subspan(starts_[from], starts_[to] - starts_[from]);
  }

  /// The cut at a position, whose threshold has few digits.
  [[nodiscard]] Cut cutAt(Index position) const;
  /// The cuts at these thresholds, without those that split no items or split them as an earlier one does.
  [[nodiscard]] std::vector<Cut> cutsAt(std::vector<double> thresholds) const;

 private:
  const Dataset* data_;
  const Column* column_;
  Indices codes_;
  Indices ranks_;
  Indices starts_;
  Indices items_;
};

/// The number with the fewest digits in the middle half of [low, high), or `low` itself where the two are one
/// step apart in their last digit: 2.5 between 1.9 and 3, but 20 between 20 and 21.
double shortThreshold(double low, double high);

/// The point that lies `step` of `steps` equal steps from `low` to `high`. It is finite even where their
/// difference is not.
inline double pointBetween(double low, double high, Index step, Index steps) {
  return std::lerp(low, high, static_cast<double>(step) / steps);
}

}  // namespace roughcut
