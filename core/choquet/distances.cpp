#include "core/choquet/distances.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace roughcut {
namespace {

/// Two standard deviations of the known values.
double spreadOf(const std::vector<double>& numbers, const std::vector<double>& totals) {
  double known = 0;
  double mean = 0;
  double squares = 0;
  for (Index code = 0; code < numbers.size(); ++code) {
    if (totals[code] == 0) continue;
    known += totals[code];
    const double step = numbers[code] - mean;
    mean += step * (totals[code] / known);
    squares += totals[code] * step * (numbers[code] - mean);
  }
  return known == 0 ? 0 : 2 * std::sqrt(squares / known);
}

}  // namespace

std::vector<double> valueTotals(const Dataset& data, Index attribute) {
  std::vector<double> totals(data.column(attribute).codeCount());
  const std::span<const Index> codes = data.codes(attribute);
  for (Index item = 0; item < data.size(); ++item) totals[codes[item]] += data.counts()[item];
  return totals;
}

Distance::Distance(const Dataset& data, Index attribute, DistanceKind kind)
    : column_(&data.column(attribute)) {
  if (kind == DistanceKind::tree) {
    for (Index node = 0; node < column_->tree.size(); ++node)
      height_ = std::max(height_, column_->tree.depth(node));
  }
  if (column_->scale == Scale::numeric && kind != DistanceKind::raw)
    spread_ = spreadOf(column_->numbers, valueTotals(data, attribute));
}

double Distance::operator()(const Cell& cell, Index code) const {
  if (cell.code == Cell::kLeftOut || std::cmp_equal(cell.code, code)) return 0;
  if (code == column_->missingCode() || std::cmp_equal(cell.code, column_->missingCode())) return 1;
  if (column_->scale == Scale::nominal) return height_ > 0 ? inTree(cell, code) : 1;
  if (std::isnan(cell.number)) return 1;
  const double difference = std::abs(cell.number - column_->numbers[code]);
  if (spread_ > 0) return difference / spread_;
  return difference > 0 ? 1 : 0;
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
