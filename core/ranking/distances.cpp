#include "core/ranking/distances.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace roughcut {
namespace {

/// In every column, the learned distance between two random rows is about this.
constexpr double kTypical = 0.35;
/// Added to the difference of two profiles, so that distinct values never match fully.
constexpr double kDistinct = 0.05;
/// A nominal column keeps its plain distance when its profiles would take more room than this and the items.
constexpr std::size_t kFreeProfileRoom = 1U << 14U;

/// Two standard deviations of rising numbers, each taken `totals` times.
double spreadOf(const std::vector<double>& numbers, const std::vector<double>& totals) {
  // In a unit near the largest number, no square overflows or vanishes.
  double unit = std::numeric_limits<double>::min();
  for (Index code = 0; code < numbers.size(); ++code) {
    if (totals[code] > 0) unit = std::max(unit, std::abs(numbers[code]));
  }
  unit = std::ldexp(1, std::ilogb(unit));
  double known = 0;
  double mean = 0;
  double squares = 0;
  for (Index code = 0; code < numbers.size(); ++code) {
    if (totals[code] == 0) continue;
    known += totals[code];
    const double step = numbers[code] / unit - mean;
    mean += step * (totals[code] / known);
    squares += totals[code] * step * (numbers[code] / unit - mean);
  }
  return known == 0 ? 0 : std::min(2 * std::sqrt(squares / known) * unit, std::numeric_limits<double>::max());
}

}  // namespace

std::vector<double> valueTotals(const Dataset& data, Index attribute) {
  std::vector<double> totals(data.column(attribute).codeCount());
  const std::span<const Index> codes = data.codes(attribute);
  for (Index item = 0; item < data.size(); ++item) totals[codes[item]] += data.counts()[item];
  return totals;
}

Distance::Distance(const Dataset& data, Index attribute, DistanceKind kind)
    : data_(&data), column_(&data.column(attribute)) {
  if (kind == DistanceKind::learned) {
    apart_ = std::sqrt(2.0) * kTypical;
    totals_ = valueTotals(data, attribute);
    if (column_->scale != Scale::nominal)
      learnPositions();
    else if (std::uint64_t{column_->codeCount()} * data.classCount() <= kFreeProfileRoom + data.size())
      learnProfiles(attribute);
  } else if (column_->scale == Scale::numeric && kind != DistanceKind::raw) {
    spread_ = spreadOf(column_->numbers, valueTotals(data, attribute));
  } else if (kind == DistanceKind::tree) {
    for (Index node = 0; node < column_->tree.size(); ++node)
      height_ = std::max(height_, column_->tree.depth(node));
  }
}

/// A value's position is its number plus its rank among the rows, each over its own spread. The rank keeps a
/// few far values from crowding the rest together.
void Distance::learnPositions() {
  const std::vector<double>& numbers = column_->numbers;
  rowsBelow_.resize(numbers.size() + 1);
  std::vector<double> ranks(numbers.size());
  for (Index code = 0; code < numbers.size(); ++code) {
    ranks[code] = rowsBelow_[code] + totals_[code] / 2;
    rowsBelow_[code + 1] = rowsBelow_[code] + totals_[code];
  }
  numberSpread_ = spreadOf(numbers, totals_);
  rankSpread_ = spreadOf(ranks, totals_);
  spread_ = numberSpread_ == 0 ? 0 : std::sqrt(2.0) / kTypical;
  if (spread_ == 0) return;
  positions_ = std::move(ranks);
  for (Index code = 0; code < numbers.size(); ++code) positions_[code] = learnedPosition(numbers[code]);
}

double Distance::learnedPosition(double number) const {
  const std::vector<double>& numbers = column_->numbers;
  const auto code = static_cast<Index>(std::ranges::lower_bound(numbers, number) - numbers.begin());
  const double equal = code < numbers.size() && numbers[code] == number ? totals_[code] : 0;
  constexpr double kFarthest = 1e100;
  return std::clamp(number / numberSpread_, -kFarthest, kFarthest) +
         (rowsBelow_[code] + equal / 2) / rankSpread_;
}

/// Values are as far apart as the classes of their rows (Stanfill and Waltz, 1986), here by Hellinger's
/// distance. Each value starts from one row spread like the table's, which tempers the rare ones.
void Distance::learnProfiles(Index attribute) {
  const Dataset& data = *data_;
  const std::size_t width = data.classCount();
  totals_.push_back(0);
  profiles_.resize(totals_.size() * width);
  for (Index item = 0; item < data.size(); ++item)
    profiles_[data.codes(attribute)[item] * width + data.classes()[item]] += data.counts()[item];
  double variance = 1;
  for (Index classIndex = 0; classIndex < width; ++classIndex) {
    const double share = static_cast<double>(data.classTotal(classIndex)) / data.total();
    double mean = 0;
    for (Index code = 0; code < totals_.size(); ++code) {
      double& root = profiles_[code * width + classIndex];
      root = std::sqrt((root + share) / (totals_[code] + 1));
      mean += root * totals_[code] / data.total();
    }
    variance -= mean * mean;
  }
  double differing = 1;
  for (const double total : totals_) differing -= (total / data.total()) * (total / data.total());
  if (differing > 0)
    spread_ = (std::sqrt(variance > 1e-12 ? variance : 0) + kDistinct * std::sqrt(differing)) / kTypical;
}

Distance::Point Distance::locate(const Cell& cell, Index ownClass) const {
  Point point{cell, NAN, {}};
  if (cell.code == Cell::kLeftOut) return point;
  if (column_->scale != Scale::nominal && !std::isnan(cell.number))
    point.position = positions_.empty() ? cell.number : learnedPosition(cell.number);
  if (profiles_.empty()) return point;
  const std::size_t code = cell.code < 0 ? totals_.size() - 1 : static_cast<Index>(cell.code);
  point.profile.resize(data_->classCount());
  for (Index classIndex = 0; classIndex < point.profile.size(); ++classIndex) {
    double root = profiles_[code * point.profile.size() + classIndex];
    if (ownClass != kNone) {
      const double rows = root * root * (totals_[code] + 1) - (classIndex == ownClass ? 1 : 0);
      root = std::sqrt(std::max(0.0, rows) / totals_[code]);
    }
    point.profile[classIndex] = root;
  }
  return point;
}

double Distance::least(const Point& point) const {
  if (point.cell.code == Cell::kLeftOut || !std::isnan(point.position) || height_ > 0) return 0;
  return point.profile.empty() ? apart_ : kDistinct / spread_;
}

double Distance::unmeasured(const Point& point, Index code) const {
  const Cell& cell = point.cell;
  if (cell.code == Cell::kLeftOut || std::cmp_equal(cell.code, code)) return 0;
  if (!point.profile.empty()) {
    const double* other = &profiles_[code * point.profile.size()];
    double squares = 0;
    for (Index at = 0; at < point.profile.size(); ++at)
      squares += (point.profile[at] - other[at]) * (point.profile[at] - other[at]);
    return (std::sqrt(squares / 2) + kDistinct) / spread_;
  }
  const bool missing = code == column_->missingCode() || std::cmp_equal(cell.code, column_->missingCode());
  return height_ > 0 && column_->scale == Scale::nominal && !missing ? inTree(cell, code) : apart_;
}

/// The path through the deepest shared concept, as a share of the longest path that the tree's depth allows.
double Distance::inTree(const Cell& cell, Index code) const {
  const Hierarchy& tree = column_->tree;
  // A value that no row has may still be in the tree, and then brings its concept as its number.
  const bool placed = cell.code >= 0 || (cell.number >= 0 && cell.number < tree.size());
  if (!placed) return 1;
  const std::array ends{
      cell.code < 0 ? static_cast<Index>(cell.number) : column_->valueConcepts[static_cast<Index>(cell.code)],
      column_->valueConcepts[code]};
  return (tree.depth(ends[0]) + tree.depth(ends[1]) - 2 * tree.depth(tree.commonAncestor(ends))) /
         (2.0 * height_);
}

}  // namespace roughcut
