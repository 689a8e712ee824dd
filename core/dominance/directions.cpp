#include "core/dominance/directions.hpp"

#include <algorithm>
#include <cmath>

#include "core/dominance/preference.hpp"

namespace roughcut {
namespace {

/// A column with no direction is compared for equality, which means something only if its values are few.
constexpr Index kFewValues = 10;
/// A rise or a fall of the grade is clear at this many standard errors.
constexpr double kClearChange = 3;
/// The regression's penalty, which keeps near copies of a column from taking opposite signs, and its rounds.
constexpr double kRidge = 0.1;
constexpr Index kRounds = 30;

/// Each item's mid-rank among the codes below `valueCount`, scaled to mean 0 and variance 1. Other codes get
/// 0.
std::vector<double> standardRanks(const Dataset& data, std::span<const Index> codes, Index valueCount) {
  std::vector<double> rows(valueCount + 1);
  for (Index item = 0; item < data.size(); ++item) rows[codes[item]] += data.counts()[item];
  std::vector<double> ranks(valueCount + 1);
  double passed = (rows.back() - data.total()) / 2;
  double squares = 0;
  for (Index code = 0; code < valueCount; passed += rows[code++]) {
    ranks[code] = passed + rows[code] / 2;
    squares += rows[code] * ranks[code] * ranks[code];
  }
  const double scale = squares > 0 ? std::sqrt(data.total() / squares) : 0;
  std::vector<double> scaled;
  for (const Index code : codes) scaled.push_back(ranks[code] * scale);
  return scaled;
}

double meanProduct(const Dataset& data, const std::vector<double>& a, const std::vector<double>& b) {
  double sum = 0;
  for (Index item = 0; item < data.size(); ++item) sum += data.counts()[item] * a[item] * b[item];
  return sum / data.total();
}

/// Ridge regression by backfitting. It leaves the residuals in `target`.
std::vector<double> regress(const Dataset& data, const std::vector<std::vector<double>>& columns,
                            std::vector<double>& target) {
  std::vector<double> slopes(columns.size());
  for (Index round = 0; round < kRounds; ++round) {
    for (Index at = 0; at < columns.size(); ++at) {
      const double change = (meanProduct(data, columns[at], target) - kRidge * slopes[at]) / (1 + kRidge);
      slopes[at] += change;
      for (Index item = 0; item < data.size(); ++item) target[item] -= change * columns[at][item];
    }
  }
  return slopes;
}

/// Whether the mean of `effects` clearly rises between two of the attribute's values, and falls between two.
bool risesAndFalls(const Dataset& data, Index attribute, const std::vector<double>& effects) {
  const Index valueCount = data.column(attribute).valueCount;
  std::vector<double> rows(valueCount + 1);
  std::vector<double> sums(valueCount + 1);
  for (Index item = 0; item < data.size(); ++item) {
    rows[data.codes(attribute)[item]] += data.counts()[item];
    sums[data.codes(attribute)[item]] += data.counts()[item] * effects[item];
  }
  bool rises = false;
  bool falls = false;
  for (Index high = 1; high < valueCount; ++high) {
    for (Index low = 0; low < high; ++low) {
      if (rows[low] == 0 || rows[high] == 0) continue;
      const double change = sums[high] / rows[high] - sums[low] / rows[low];
      const double error = std::sqrt(1 / rows[low] + 1 / rows[high]);
      rises = rises || change > kClearChange * error;
      falls = falls || change < -kClearChange * error;
    }
  }
  return rises && falls;
}

}  // namespace

std::vector<Direction> proposeDirections(const Dataset& data, const Indices& gradeConcepts) {
  const Indices classes = classesByGrade(data, gradeConcepts);
  Indices grades(data.size());
  for (Index grade = 0; grade < classes.size(); ++grade) {
    std::fill(grades.begin() + data.classStart(classes[grade]),
              grades.begin() + data.classStart(classes[grade] + 1), grade);
  }
  const std::vector<double> gradeRanks = standardRanks(data, grades, data.classCount());
  Indices attributes;
  std::vector<std::vector<double>> ranks;
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
    const Column& column = data.column(attribute);
    if (column.valueCount < 2 || (column.scale == Scale::nominal && column.valueCount > 2)) continue;
    attributes.push_back(attribute);
    ranks.push_back(standardRanks(data, data.codes(attribute), column.valueCount));
  }
  std::vector<double> residuals = gradeRanks;
  const std::vector<double> slopes = regress(data, ranks, residuals);
  const double clear = kClearChange * std::sqrt(meanProduct(data, residuals, residuals) / data.total());

  std::vector<Direction> directions(data.attributeCount());
  for (Index at = 0; at < attributes.size(); ++at) {
    const Index attribute = attributes[at];
    // The grade, less what the other columns explain.
    std::vector<double> effects = residuals;
    for (Index item = 0; item < data.size(); ++item) effects[item] += slopes[at] * ranks[at][item];
    if (data.column(attribute).valueCount <= kFewValues && risesAndFalls(data, attribute, effects)) continue;
    const double trend = std::abs(slopes[at]) > clear ? slopes[at] : meanProduct(data, ranks[at], gradeRanks);
    directions[attribute] = trend < 0 ? Direction::cost : Direction::gain;
  }
  return directions;
}

}  // namespace roughcut
