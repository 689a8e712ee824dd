// The minimum variance principle of Kojadinovic (2007). The variance of a 2-additive capacity is, up to a
// constant, Σ φ(i)² + Σ s(i)² / 12 + Σ q(i, j)² / 3, where s(i) is the sum of i's interactions. In the
// coordinates (φ, q / √3, s / √12) that is a squared length, so the capacity wanted is the point nearest to
// the origin. Monotonicity is n · 2ⁿ⁻¹ inequalities, but the one that a criterion misses most is read off the
// signs of its interactions, so they are never listed.

#include "core/capacity/least_variance.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include "core/capacity/nearest_point.hpp"

namespace roughcut {
namespace {

constexpr double kPairUnit = std::numbers::sqrt3;
constexpr double kSumUnit = 2 * std::numbers::sqrt3;

/// The capacities that meet the demands, as a polyhedron in those coordinates.
class Polyhedron {
 public:
  Polyhedron(const Demands& demands, const Indices& chosen)
      : demands_(demands), chosen_(chosen), n_(demands.criterionCount) {}

  /// With no interactions, the coordinates are the φ alone.
  [[nodiscard]] std::size_t dimension() const { return demands_.additive ? n_ : termCount(n_) + n_; }

  [[nodiscard]] TwoAdditive capacityAt(std::vector<double> point) const {
    point.resize(termCount(n_));
    for (std::size_t pair = n_; pair < point.size(); ++pair) point[pair] *= kPairUnit;
    return {n_, std::move(point)};
  }

  /// An equation that the point misses, or else the inequality that it misses most.
  [[nodiscard]] std::optional<Halfspace> separate(const std::vector<double>& point) const {
    const TwoAdditive capacity = capacityAt(point);
    if (auto equation = missedEquation(capacity, point)) return equation;

    double worst = -kDemandTolerance;
    Index criterion = kNone;
    Index lead = kNone;
    const std::vector<double> gains = capacity.leastGains();
    for (Index i = 0; i < n_; ++i) {
      if (gains[i] < worst) worst = gains[criterion = i];
    }
    for (const Index at : chosen_) {
      const double excess = dot(demands_.leads[at], capacity.terms) - demands_.margin;
      if (excess < worst) {
        worst = excess;
        lead = at;
      }
    }
    if (lead != kNone) return Halfspace{normalOf(demands_.leads[lead]), demands_.margin, lead};
    if (criterion != kNone) return Halfspace{normalOf(leastGainForm(capacity, criterion))};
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

  /// The φ sum to 1, and each s is the sum of its interactions.
  [[nodiscard]] std::optional<Halfspace> missedEquation(const TwoAdditive& capacity,
                                                        const std::vector<double>& point) const {
    const double excess = std::accumulate(point.begin(), point.begin() + n_, -1.0);
    if (std::abs(excess) > kDemandTolerance) {
      const double side = excess < 0 ? 1 : -1;
      Halfspace halfspace{std::vector<double>(n_, side), side};
      halfspace.normal.resize(dimension());
      return halfspace;
    }
    if (demands_.additive) return std::nullopt;
    const Terms masses = capacity.masses();
    for (Index criterion = 0; criterion < n_; ++criterion) {
      const std::size_t sum = termCount(n_) + criterion;
      const double gap = kSumUnit * point[sum] - 2 * (capacity.terms[criterion] - masses[criterion]);
      if (std::abs(gap) <= kDemandTolerance) continue;
      const double side = gap < 0 ? 1 : -1;
      Halfspace halfspace{std::vector<double>(dimension())};
      halfspace.normal[sum] = side * kSumUnit;
      forEachPair(n_, [&](Index i, Index j, std::size_t pair) {
        if (i == criterion || j == criterion) halfspace.normal[pair] = -side * kPairUnit;
      });
      return halfspace;
    }
    return std::nullopt;
  }

  const Demands& demands_;
  const Indices& chosen_;
  Index n_;
};

}  // namespace

Solution leastVariance(const Demands& demands, const Indices& chosen, Budget& budget) {
  const Polyhedron polyhedron(demands, chosen);
  NearestPoint nearest = nearestPoint(
      polyhedron.dimension(), [&](const std::vector<double>& point) { return polyhedron.separate(point); },
      budget);
  if (nearest.point.empty()) return {std::nullopt, std::move(nearest.conflict)};
  return {polyhedron.capacityAt(std::move(nearest.point)), {}};
}

}  // namespace roughcut
