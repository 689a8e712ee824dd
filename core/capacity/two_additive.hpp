#pragma once

// A 2-additive capacity is fixed by each criterion's Shapley value φ(i) and each pair's interaction q(i, j)
// (Grabisch, 1997). Its Choquet integral is Σ φ(i) xᵢ − ½ Σ q(i, j) |xᵢ − xⱼ|, and it is monotone when each
// φ(i) is at least ½ Σ |q(i, j)|. Its Möbius masses are q(i, j) for a pair and φ(i) − ½ Σ q(i, j) for a
// single.

#include <numeric>
#include <span>
#include <vector>

#include "core/base/types.hpp"

namespace roughcut {

/// One number for each of n criteria, and then one for each pair: 01, 02, ..., 12, ...
using Terms = std::vector<double>;

inline std::size_t termCount(std::size_t n) { return n * (n + 1) / 2; }

/// Calls visit(i, j, place) for each pair i < j, with its place in `Terms`.
template <class Visit>
void forEachPair(Index n, Visit visit) {
  std::size_t place = n;
  for (Index i = 0; i < n; ++i) {
    for (Index j = i + 1; j < n; ++j) visit(i, j, place++);
  }
}

inline double dot(std::span<const double> a, std::span<const double> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// What each φ and q is multiplied by in the integral of these values.
Terms integralTerms(std::span<const double> values);

struct TwoAdditive {
  Index criterionCount = 0;
  /// The Shapley values, and then the interactions.
  Terms terms;

  static TwoAdditive fromMasses(Index criterionCount, Terms masses);
  [[nodiscard]] Terms masses() const;

  [[nodiscard]] double interaction(Index i, Index j) const;
  [[nodiscard]] double integral(std::span<const double> values) const;
  /// The integral, divided among the criteria: each takes its own term and half of each of its pairs'.
  [[nodiscard]] std::vector<double> parts(std::span<const double> values) const;
  /// The least that each criterion adds to any set. The capacity is monotone when none is negative.
  [[nodiscard]] std::vector<double> leastGains() const;
};

}  // namespace roughcut
