#pragma once

#include <cmath>
#include <utility>
#include <vector>

#include "core/ranking/settings.hpp"

namespace roughcut {

/// 1 − f, where f = 1 / (1 + d) is the matching degree of a distance d.
inline double gapOf(double distance) { return 1 - 1 / (1 + distance); }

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
    if (!measures(point) || code == column_->missingCode()) return unmeasured(point, code);
    return std::abs(point.position - position(code)) / spread_;
  }
  [[nodiscard]] double between(Index code, Index other) const {
    return (*this)(locate(Cell::of(*column_, code)), other);
  }

  /// Whether the point's distance from any value but the missing one is a difference of positions over
  /// spread().
  [[nodiscard]] bool measures(const Point& point) const {
    return !std::isnan(point.position) && spread_ != 0;
  }
  [[nodiscard]] double position(Index code) const {
    return (positions_.empty() ? column_->numbers : positions_)[code];
  }
  [[nodiscard]] double spread() const { return spread_; }
  /// Between two values that cannot be measured against each other.
  [[nodiscard]] double apart() const { return apart_; }

  /// No value but the point's own is nearer to it than this.
  [[nodiscard]] double least(const Point& point) const;

 private:
  void learnPositions(Index attribute);
  void learnProfiles(Index attribute);
  [[nodiscard]] double unmeasured(const Point& point, Index code) const;
  [[nodiscard]] double inTree(const Cell& cell, Index code) const;

  const Dataset* data_;
  const Column* column_;
  /// What a difference is divided by; 0 when the column is constant.
  double spread_ = 1;
  double apart_ = 1;
  /// The depth of the column's tree, or 0 when the tree is not used.
  Index height_ = 0;

  // Learned, for an ordered column: each code's position, and the numbers that some item has, with theirs.
  std::vector<double> positions_;
  std::vector<double> knownNumbers_;
  std::vector<double> knownPositions_;
  // Learned, for a nominal column: each code's rows and profile, and last those of a value that no row has.
  std::vector<double> totals_;
  std::vector<double> profiles_;
};

/// The sum of the counts of the items with each code of an attribute.
std::vector<double> valueTotals(const Dataset& data, Index attribute);

}  // namespace roughcut
