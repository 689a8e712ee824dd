#pragma once

#include <vector>

#include "core/choquet/settings.hpp"

namespace roughcut {

/// How far a cell of a case lies from each value of one attribute. It learns from the dataset's items alone.
class Distance {
 public:
  Distance(const Dataset& data, Index attribute, DistanceKind kind);

  [[nodiscard]] const Column& column() const { return *column_; }
  /// For a cell with a number, it never falls as the value moves away from that number.
  [[nodiscard]] double operator()(const Cell& cell, Index code) const;

 private:
  [[nodiscard]] double inTree(const Cell& cell, Index code) const;

  const Column* column_;
  /// What a difference of numbers is divided by; 0 when the column is constant.
  double spread_ = 1;
  /// The depth of the column's tree, or 0 when the tree is not used.
  Index height_ = 0;
};

/// The sum of the counts of the items with each code of an attribute.
std::vector<double> valueTotals(const Dataset& data, Index attribute);

}  // namespace roughcut
