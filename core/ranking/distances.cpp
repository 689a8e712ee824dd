#include "core/ranking/distances.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace roughcut {
namespace {

// These shape the learned distances.
/// A column's standard deviation, as a distance. It is the same in every column.
constexpr double kDeviation = 0.5;
/// Between values that cannot be measured against each other, such as a number and a missing cell.
constexpr double kApart = 0.75;
/// Added to the difference of two profiles, so that distinct values never match fully.
constexpr double kDistinct = 0.05;
/// Each profile starts from this many rows spread like the table's, which tempers those of rare values.
constexpr double kPriorRows = 4;
/// An ordered column has the cube root of its rows as bins, within these bounds.
constexpr double kMinBins = 3;
constexpr double kMaxBins = 32;
/// A nominal column with more values than this, or more values times classes, tells only equal from unequal.
constexpr std::size_t kMaxProfiles = 256;
constexpr std::size_t kMaxProfileCells = 1U << 12U;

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

/// For each of some groups of items, the square root of each class's share in it. `binOf` maps codes to
/// groups.
std::vector<double> profilesOf(const Dataset& data, Index attribute, const Indices& binOf,
                               const std::vector<double>& totals) {
  const std::size_t width = data.classCount();
  std::vector<double> profiles(totals.size() * width);
  for (Index item = 0; item < data.size(); ++item)
    profiles[binOf[data.codes(attribute)[item]] * width + data.classes()[item]] += data.counts()[item];
  for (std::size_t at = 0; at < profiles.size(); ++at) {
    const double prior = kPriorRows * data.classTotal(static_cast<Index>(at % width)) / data.total();
    profiles[at] = std::sqrt((profiles[at] + prior) / (totals[at / width] + kPriorRows));
  }
  return profiles;
}

double squaredDifference(const double* first, const double* second, std::size_t size) {
  double squares = 0;
  for (std::size_t at = 0; at < size; ++at) squares += (first[at] - second[at]) * (first[at] - second[at]);
  return squares;
}

/// The line through the points (xs, ys), flat beyond its ends. The xs rise strictly.
double interpolate(const std::vector<double>& xs, const std::vector<double>& ys, double x) {
  const auto next = static_cast<std::size_t>(std::ranges::upper_bound(xs, x) - xs.begin());
  if (next == 0 || next == xs.size() || x == xs[next - 1]) return ys[next == 0 ? 0 : next - 1];
  // Halves, since a difference of the largest numbers would overflow.
  const double part = (x / 2 - xs[next - 1] / 2) / (xs[next] / 2 - xs[next - 1] / 2);
  return std::lerp(ys[next - 1], ys[next], std::isnan(part) ? 0 : part);
}

/// At each rank, how far the classes' shares have moved since the lowest: the length of the path through the
/// profiles of bins of equal size. Each step is shortened by half of what chance alone would give it.
std::vector<double> classShifts(const Dataset& data, Index attribute, const std::vector<double>& totals,
                                const std::vector<double>& ranks) {
  const auto binCount = static_cast<Index>(std::clamp(std::cbrt(data.total()), kMinBins, kMaxBins));
  Indices binOf(totals.size(), binCount);
  std::vector<double> binTotals(binCount + 1);
  std::vector<double> rankSums(binCount);
  for (Index code = 0; code < ranks.size(); ++code) {
    binOf[code] = std::min(binCount - 1, static_cast<Index>(ranks[code] * binCount));
    binTotals[binOf[code]] += totals[code];
    rankSums[binOf[code]] += totals[code] * ranks[code];
  }
  const std::vector<double> profiles = profilesOf(data, attribute, binOf, binTotals);
  const std::size_t width = data.classCount();
  std::vector<double> centres;
  std::vector<double> lengths;
  for (Index bin = 0, last = kNone; bin < binCount; ++bin) {
    if (binTotals[bin] == 0) continue;
    centres.push_back(rankSums[bin] / binTotals[bin]);
    if (last == kNone) {
      lengths.push_back(0);
    } else {
      const double squares = squaredDifference(&profiles[bin * width], &profiles[last * width], width);
      const double chance = static_cast<double>(width - 1) / 4 * (1 / binTotals[bin] + 1 / binTotals[last]);
      lengths.push_back(lengths.back() + std::sqrt(std::max(0.0, squares - chance / 2)));
    }
    last = bin;
  }
  std::vector<double> shifts = ranks;
  for (double& shift : shifts) shift = interpolate(centres, lengths, shift);
  return shifts;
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
    apart_ = kApart;
    if (column_->scale == Scale::nominal)
      learnProfiles(attribute);
    else
      learnPositions(attribute);
  } else if (column_->scale == Scale::numeric && kind != DistanceKind::raw) {
    spread_ = spreadOf(column_->numbers, valueTotals(data, attribute));
  } else if (kind == DistanceKind::tree) {
    for (Index node = 0; node < column_->tree.size(); ++node)
      height_ = std::max(height_, column_->tree.depth(node));
  }
}

/// A value's position is its rank among the rows plus its class shift, each over its own spread. So no
/// outlier can crowd the other values together, and the column is stretched where the decision changes.
void Distance::learnPositions(Index attribute) {
  const std::vector<double>& numbers = column_->numbers;
  const std::vector<double> totals = valueTotals(*data_, attribute);
  const double known = data_->total() - totals.back();
  std::vector<double> ranks(numbers.size());
  double below = 0;
  for (Index code = 0; code < numbers.size(); below += totals[code++])
    ranks[code] = (below + totals[code] / 2) / std::max(known, 1.0);
  const double rankSpread = spreadOf(ranks, totals);
  spread_ = rankSpread == 0 ? 0 : 1;
  if (spread_ == 0) return;
  positions_ = classShifts(*data_, attribute, totals, ranks);
  const double shiftSpread = spreadOf(positions_, totals);
  for (Index code = 0; code < numbers.size(); ++code)
    positions_[code] = ranks[code] / rankSpread + (shiftSpread > 0 ? positions_[code] / shiftSpread : 0);
  const double scale = 2 * kDeviation / spreadOf(positions_, totals);
  for (Index code = 0; code < numbers.size(); ++code) {
    positions_[code] *= scale;
    if (totals[code] == 0) continue;
    knownNumbers_.push_back(numbers[code]);
    knownPositions_.push_back(positions_[code]);
  }
  for (Index code = 0; code < numbers.size(); ++code) {
    if (totals[code] == 0) positions_[code] = interpolate(knownNumbers_, knownPositions_, numbers[code]);
  }
}

/// Values are as far apart as the classes of their rows (Stanfill and Waltz, 1986), here by Hellinger's
/// distance.
void Distance::learnProfiles(Index attribute) {
  const Dataset& data = *data_;
  const std::size_t width = data.classCount();
  totals_ = valueTotals(data, attribute);
  const std::size_t used = totals_.size() - static_cast<std::size_t>(std::ranges::count(totals_, 0));
  if (used < 2 || used > kMaxProfiles || used * width > kMaxProfileCells) return;
  totals_.push_back(0);
  profiles_ = profilesOf(data, attribute, firstIndices(totals_.size()), totals_);
  double variance = 1;
  for (Index classIndex = 0; classIndex < width; ++classIndex) {
    double mean = 0;
    for (Index code = 0; code < totals_.size(); ++code)
      mean += profiles_[code * width + classIndex] * totals_[code] / data.total();
    variance -= mean * mean;
  }
  double differing = 1;
  for (const double total : totals_) differing -= (total / data.total()) * (total / data.total());
  spread_ = (std::sqrt(variance > 1e-12 ? variance : 0) + kDistinct * std::sqrt(differing)) / kDeviation;
}

Distance::Point Distance::locate(const Cell& cell, Index ownClass) const {
  Point point{cell, NAN, {}};
  if (cell.code == Cell::kLeftOut) return point;
  if (column_->scale != Scale::nominal && !std::isnan(cell.number)) {
    point.position = positions_.empty() ? cell.number
                     : cell.code >= 0   ? positions_[static_cast<Index>(cell.code)]
                                        : interpolate(knownNumbers_, knownPositions_, cell.number);
  }
  if (profiles_.empty()) return point;
  const std::size_t code = cell.code < 0 ? totals_.size() - 1 : static_cast<Index>(cell.code);
  point.profile.resize(data_->classCount());
  for (Index classIndex = 0; classIndex < point.profile.size(); ++classIndex) {
    double root = profiles_[code * point.profile.size() + classIndex];
    if (ownClass != kNone) {
      const double rows = root * root * (totals_[code] + kPriorRows) - (classIndex == ownClass ? 1 : 0);
      root = std::sqrt(std::max(0.0, rows) / (totals_[code] + kPriorRows - 1));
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
    const std::size_t width = point.profile.size();
    const double squares = squaredDifference(point.profile.data(), &profiles_[code * width], width);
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
