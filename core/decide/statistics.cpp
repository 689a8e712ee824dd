#include "core/decide/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "core/base/sort.hpp"

namespace roughcut {
namespace {

/// The standard normal's 97.5th percentile.
constexpr double kZ = 1.959963984540054;
/// Beyond this many degrees of freedom, Student's distribution no longer changes in its fourth decimal.
constexpr double kMaxFreedom = 10'000;
/// Scores this close differ only by rounding.
constexpr double kTolerance = 1e-12;

/// The chance that Student's t lies further from 0 than `t`. With whole degrees of freedom it is a finite
/// series in the cosine of atan(t / √freedom).
double studentTails(double t, Index freedom) {
  const double angle = std::atan(std::abs(t) / std::sqrt(freedom));
  const double cosine = std::cos(angle);
  const bool odd = freedom % 2 == 1;
  double series = 0;
  double term = odd ? cosine : 1;
  for (Index power = odd ? 1 : 0; power < freedom; power += 2) {
    series += term;
    term *= cosine * cosine * (power + 1) / (power + 2);
  }
  const double within =
      odd ? 2 / std::numbers::pi * (angle + std::sin(angle) * series) : std::sin(angle) * series;
  return std::max(0.0, 1 - within);
}

}  // namespace

Interval wilsonInterval(double share, double trials) {
  const double pull = kZ * kZ / trials;
  const double middle = (share + pull / 2) / (1 + pull);
  const double half = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
  return {std::clamp(middle - half, 0.0, share), std::clamp(middle + half, share, 1.0)};
}

double areaUnderCurve(std::vector<ScoredCase> cases, double positives, double negatives) {
  if (positives == 0 || negatives == 0) return 0.5;
  stableSortBy(cases, [](const ScoredCase& scored) { return -scored.score; });
  double area = 0;
  double positivesAbove = 0;
  double negativesAbove = 0;
  for (auto next = cases.begin(); next != cases.end();) {
    double tiedPositives = 0;
    double tiedNegatives = 0;
    for (const double score = next->score; next != cases.end() && next->score >= score * (1 - kTolerance);
         ++next)
      (next->positive ? tiedPositives : tiedNegatives) += next->count;
    area += tiedNegatives * (positivesAbove + tiedPositives / 2);
    positivesAbove += tiedPositives;
    negativesAbove += tiedNegatives;
  }
  area += (negatives - negativesAbove) * (positivesAbove + positives) / 2;
  return area / (positives * negatives);
}

double pairedTest(const Samples& first, const Samples& second) {
  double size = 0;
  double sum = 0;
  double squares = 0;
  for (std::size_t at = 0; at < first.values.size(); ++at) {
    const double difference = first.values[at] - second.values[at];
    size += first.counts[at];
    sum += first.counts[at] * difference;
    squares += first.counts[at] * difference * difference;
  }
  const double mean = sum / size;
  if (size < 2 || std::abs(mean) < kTolerance) return 1;
  const double variance = std::max(0.0, squares - sum * mean) / (size - 1);
  // Where every sample differs alike there is no variance to go by, and the sign test stands in.
  if (variance < kTolerance) return std::pow(0.5, size - 1);
  return studentTails(mean / std::sqrt(variance * (1 / size + first.overlap)),
                      static_cast<Index>(std::min(size - 1, kMaxFreedom)));
}

}  // namespace roughcut
