// Rank acceptability indices (Lahdelma and Salminen, 2001; for the Choquet integral, Angilella, Corrente and
// Greco, 2015). The fitting capacities are a convex polytope, which a Gibbs sampler walks: each move changes
// one interaction, or shifts importance between two criteria, to a point drawn evenly from the chord that
// stays inside. The even distribution is stationary under every such move.

#include "core/capacity/acceptability.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "core/base/error.hpp"
#include "core/base/random.hpp"

namespace roughcut {
namespace {

constexpr Index kMaxPlaces = 20;
constexpr double kMinSamples = 50;
constexpr double kMaxSamples = 10000;
/// Sweeps before the first sample, and between two samples.
constexpr Index kBurnIn = 500;
constexpr Index kThinning = 3;
/// The products that the samples may cost, unless there would be too few.
constexpr double kSampleSteps = 1e8;
/// The items that are scored together, which affects only speed.
constexpr Index kLanes = 8;

/// The steps, forwards and back, that keep a point inside.
struct Chord {
  double from = -INFINITY;
  double to = INFINITY;

  /// Keeps `slack + rate × step` at 0 or more. Few leads cut a chord, so the test spares most divisions.
  void keep(double slack, double rate) {
    if (slack + rate * from >= 0 && slack + rate * to >= 0) return;
    if (rate > 0) from = std::max(from, -std::max(0.0, slack) / rate);
    if (rate < 0) to = std::min(to, -std::max(0.0, slack) / rate);
  }
};

class Walk {
 public:
  /// Starts a little way from the fit towards the plain mean: off every face, as a corner could hold it.
  Walk(const CapacityFit& fit, TwoAdditive start) : leads_(fit.demands.leads), capacity_(std::move(start)) {
    const double pull = fit.demands.margin / 2;
    for (double& term : capacity_.terms) term *= 1 - pull;
    for (Index i = 0; i < capacity_.criterionCount; ++i)
      capacity_.terms[i] += pull / capacity_.criterionCount;
    gains_ = capacity_.leastGains();
    for (const Lead& lead : leads_) ahead_.push_back(dot(lead, capacity_.terms));
  }

  const Terms& advance(Index sweeps) {
    for (Index sweep = 0; sweep < sweeps; ++sweep) {
      forEachPair(capacity_.criterionCount, [&](Index i, Index j, std::size_t pair) {
        shiftImportance(i, j);
        changeInteraction(i, j, pair);
      });
    }
    return capacity_.terms;
  }

 private:
  /// Draws a step from the part of the chord that keeps every lead, each of which changes at `rate(lead)`.
  template <class Rate>
  double step(Chord chord, Rate rate) {
    constexpr std::size_t kGrains = std::size_t{1} << 30U;
    for (std::size_t at = 0; at < leads_.size(); ++at) chord.keep(ahead_[at], rate(leads_[at]));
    const double drawn = chord.from + (chord.to - chord.from) * (random_.below(kGrains) + 0.5) / kGrains;
    for (std::size_t at = 0; at < leads_.size(); ++at) ahead_[at] += drawn * rate(leads_[at]);
    return drawn;
  }

  void shiftImportance(Index i, Index j) {
    const double shift = step({-gains_[i], gains_[j]}, [&](const Lead& lead) { return lead[i] - lead[j]; });
    capacity_.terms[i] += shift;
    capacity_.terms[j] -= shift;
    gains_[i] += shift;
    gains_[j] -= shift;
  }

  void changeInteraction(Index i, Index j, std::size_t pair) {
    const double old = capacity_.terms[pair];
    const double limit = std::abs(old) + 2 * std::min(gains_[i], gains_[j]);
    capacity_.terms[pair] += step({-limit - old, limit - old}, [&](const Lead& lead) { return lead[pair]; });
    const double freed = (std::abs(old) - std::abs(capacity_.terms[pair])) / 2;
    gains_[i] += freed;
    gains_[j] += freed;
  }

  const std::vector<Lead>& leads_;
  TwoAdditive capacity_;
  /// The capacity's least gains, and the value of each lead.
  std::vector<double> gains_;
  std::vector<double> ahead_;
  Random random_{1};
};

/// Each item's TwoAdditive::integral, summed in lanes so that compilers vectorise it.
void scoreAll(const Criteria& criteria, const Terms& terms, std::vector<double>& scores) {
  std::vector<double> values(std::size_t{criteria.size()} * kLanes);
  for (Index first = 0; first < scores.size(); first += kLanes) {
    const Index size = std::min(kLanes, static_cast<Index>(scores.size()) - first);
    for (Index lane = 0; lane < size; ++lane) {
      const std::span<const double> own = criteria.values(first + lane);
      for (Index i = 0; i < own.size(); ++i) values[i * kLanes + lane] = own[i];
      scores[first + lane] = dot(own, terms);
    }
    std::array<double, kLanes> spreads{};
    forEachPair(criteria.size(), [&](Index i, Index j, std::size_t pair) {
      for (Index lane = 0; lane < kLanes; ++lane)
        spreads[lane] += terms[pair] * std::abs(values[i * kLanes + lane] - values[j * kLanes + lane]);
    });
    for (Index lane = 0; lane < size; ++lane) scores[first + lane] -= spreads[lane] / 2;
  }
}

/// The scores of the first places, falling. Tied scores are one place.
std::vector<double> topScores(const std::vector<double>& scores, Index places, double tolerance) {
  std::vector<double> top;
  for (const double score : scores) {
    if (top.size() == places && score < top.back()) continue;
    const auto next = std::ranges::lower_bound(top, score + tolerance, std::greater{});
    if (next == top.end() || *next < score - tolerance) top.insert(next, score);
    if (top.size() > places) top.pop_back();
  }
  return top;
}

}  // namespace

Acceptability rankAcceptability(const Criteria& criteria, const CapacityFit& fit, Progress progress) {
  if (!fit.capacity)
    throw Error("conflict", "No capacity meets all these preferences. Drop one of those that conflict.");
  const Index items = criteria.data().size();
  const double stepsPerSample = static_cast<double>(termCount(criteria.size())) *
                                static_cast<double>(items + 4 * kThinning * (fit.demands.leads.size() + 1));
  const auto samples =
      static_cast<Index>(std::clamp(kSampleSteps / stepsPerSample, kMinSamples, kMaxSamples));
  const Index places = std::min(items, kMaxPlaces);
  const double tolerance = criteria.tieTolerance();

  std::vector<double> shares(std::size_t{items} * places);
  std::vector<double> scores(items);
  Walk walk(fit, *fit.capacity);
  walk.advance(kBurnIn);
  for (Index sample = 0; sample < samples; ++sample) {
    scoreAll(criteria, walk.advance(kThinning), scores);
    const std::vector<double> top = topScores(scores, places, tolerance);
    for (Index item = 0; item < items; ++item) {
      const auto place = std::ranges::lower_bound(top, scores[item] + tolerance, std::greater{});
      if (place != top.end()) ++shares[std::size_t{item} * places + (place - top.begin())];
    }
    if (sample % 20 == 0) progress.report(sample, samples);
  }
  for (double& share : shares) share /= samples;
  return {samples, places, shares};
}

}  // namespace roughcut
