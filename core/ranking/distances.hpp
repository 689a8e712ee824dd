#pragma once

#include <cmath>
#include <utility>
#include <vector>

#include "core/ranking/settings.hpp"

namespace roughcut {

/// How far a cell of a case lies from each value of one attribute. It learns from the dataset's items alone.
class Distance {
 public:
  /// A cell, with what it takes to compare it.
  struct Point {
    Cell cell;
    /// Its place on an ordered column's scale; NaN where it has none.
    double position = NAN;
    /// For a learned nominal distance: the square root of each class's share among the rows with its value.
    std::vector<double> profile;
  };

  Distance(const Dataset& data, Index attribute, DistanceKind kind);

  /// With `ownClass`, the cell is that of a row of the dataset, and what that row taught is taken back.
  [[nodiscard]] Point locate(const Cell& cell, Index ownClass = kNone) const;

  /// For a point with a position, it never falls as the value moves away from the point.
  [[nodiscard]] double operator()(const Point& point, Index code) const {
    if (std::isnan(point.position) || code == column_->missingCode() || spread_ == 0)
      return unmeasured(point, code);
    return std::abs(point.position - (positions_.empty() ? column_->numbers : positions_)[code]) / spread_;
  }

  /// No value but the point's own is nearer to it than this.
  [[nodiscard]] double least(const Point& point) const;

 private:
  void learnPositions();
  void learnProfiles(Index attribute);
  [[nodiscard]] double learnedPosition(double number) const;
  [[nodiscard]] double unmeasured(const Point& point, Index code) const;
  [[nodiscard]] double inTree(const Cell& cell, Index code) const;

  const Dataset* data_;
  const Column* column_;
  /// What a difference is divided by; 0 when the column is constant.
  double spread_ = 1;
  /// Between two values that cannot be measured against each other.
  double apart_ = 1;
  /// The depth of the column's tree, or 0 when the tree is not used.
  Index height_ = 0;

  // For learned distances: the rows with each code, and then the parts for ordered and for nominal columns.
  std::vector<double> totals_;
  std::vector<double> rowsBelow_;
  std::vector<double> positions_;
  double numberSpread_ = 0;
  double rankSpread_ = 0;
  /// A profile for each code, and last the one of a value that no row has.
  std::vector<double> profiles_;
};

/// The sum of the counts of the items with each code of an attribute.
std::vector<double> valueTotals(const Dataset& data, Index attribute);

}  // namespace roughcut
