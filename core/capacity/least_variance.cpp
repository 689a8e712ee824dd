// The minimum variance principle of Kojadinovic (2007). The variance of a 2-additive capacity is, up to a
// constant, Σ φ(i)² + Σ s(i)² / 12 + Σ q(i, j)² / 3, where s(i) is the sum of i's interactions. In the
// coordinates (φ, q / √3, s / √12) that is a squared length, so the capacity wanted is the point nearest to
// the origin. Monotonicity is n · 2ⁿ⁻¹ inequalities, but the one that a criterion misses most is read off the
// signs of its interactions, so they are never listed.

#include "core/capacity/least_variance.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

#include "core/capacity/nearest_point.hpp"

namespace roughcut {
namespace {

constexpr double kPairUnit = std::numbers::sqrt3;
constexpr double kSumUnit = 2 * std::numbers::sqrt3;
/// No capacity lies further out: the three sums are at most 1, 1/3 and 1/3.
constexpr double kRadius = 1.3;
/// Each criterion adds at least this to any set, as in kappalab, so that a better value always counts.
constexpr double kMinGain = 1e-6;

/// The capacities that meet the demands, as a polyhedron in those coordinates.
class Capacities {
 public:
  Capacities(const Demands& demands, const Indices& chosen)
      : demands_(demands), chosen_(chosen), n_(demands.criterionCount) {}

  /// With no interactions, the coordinates are the φ alone.
  [[nodiscard]] std::size_t dimension() const { return demands_.additive ? n_ : termCount(n_) + n_; }

  [[nodiscard]] TwoAdditive capacityAt(std::vector<double> point) const {
    point.resize(termCount(n_));
    for (std::size_t pair = n_; pair < point.size(); ++pair) point[pair] *= kPairUnit;
    return {n_, std::move(point)};
  }

  /// The φ sum to 1, and each s is the sum of its interactions.
  [[nodiscard]] std::vector<Halfspace> equations() const {
    std::vector<Halfspace> equations(demands_.additive ? 1 : n_ + 1, {std::vector<double>(dimension())});
    std::fill_n(equations.back().normal.begin(), n_, 1);
    equations.back().bound = 1;
    if (demands_.additive) return equations;
    for (Index i = 0; i < n_; ++i) equations[i].normal[termCount(n_) + i] = -kSumUnit;
    forEachPair(n_, [&](Index i, Index j, std::size_t pair) {
      equations[i].normal[pair] = equations[j].normal[pair] = kPairUnit;
    });
    return equations;
  }

  /// The inequality that the point misses most.
  [[nodiscard]] std::optional<Halfspace> separate(const std::vector<double>& point) const {
    const TwoAdditive capacity = capacityAt(point);
    double worst = -kDemandTolerance;
    Index criterion = kNone;
    Index lead = kNone;
    const double minGain = demands_.additive ? 0 : kMinGain;
    const std::vector<double> gains = capacity.leastGains();
    for (Index i = 0; i < n_; ++i) {
      if (gains[i] - minGain < worst) worst = gains[criterion = i] - minGain;
    }
    for (const Index at : chosen_) {
      const double excess = dot(demands_.leads[at], capacity.terms) - demands_.margin;
      if (excess < worst) {
        worst = excess;
        lead = at;
      }
    }
    if (lead != kNone) return Halfspace{normalOf(demands_.leads[lead]), demands_.margin, lead};
    if (criterion != kNone) return Halfspace{normalOf(leastGainForm(capacity, criterion)), minGain};
    return std::nullopt;
  }

 private:
  [[nodiscard]] std::vector<double> normalOf(Terms form) const {
    for (std::size_t pair = n_; pair < form.size(); ++pair) form[pair] *= kPairUnit;
    form.resize(dimension());
    return form;
  }

  /// What the criterion adds to the set of all those that it interacts with negatively.
  [[nodiscard]] Terms leastGainForm(const TwoAdditive& capacity, Index criterion) const {
    Terms form(termCount(n_));
    form[criterion] = 1;
    forEachPair(n_, [&](Index i, Index j, std::size_t pair) {
      if (i == criterion || j == criterion) form[pair] = capacity.terms[pair] < 0 ? 0.5 : -0.5;
    });
    return form;
  }

  const Demands& demands_;
  const Indices& chosen_;
  Index n_;
};

}  // namespace

Solution leastVariance(const Demands& demands, const Indices& chosen, Budget& budget) {
  const Index n = demands.criterionCount;
  if (chosen.empty()) {
    Terms mean(termCount(n));
    std::fill_n(mean.begin(), n, 1.0 / n);
    return {TwoAdditive{n, std::move(mean)}, {}};
  }
  const Capacities capacities(demands, chosen);
  const auto separate = [&](const std::vector<double>& point) { return capacities.separate(point); };
  NearestPoint nearest =
      nearestPoint({capacities.dimension(), kRadius, capacities.equations(), separate}, budget);
  if (nearest.point.empty()) return {std::nullopt, std::move(nearest.conflict)};
  return {capacities.capacityAt(std::move(nearest.point)), {}};
}

}  // namespace roughcut
