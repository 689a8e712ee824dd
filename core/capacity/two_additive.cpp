#include "core/capacity/two_additive.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace roughcut {
namespace {

/// Adds to each single this share of its pairs.
Terms withPairsShared(Index n, Terms terms, double share) {
  forEachPair(n, [&](Index i, Index j, std::size_t pair) {
    terms[i] += share * terms[pair];
    terms[j] += share * terms[pair];
  });
  return terms;
}

}  // namespace

Terms integralTerms(std::span<const double> values) {
  Terms terms(termCount(values.size()));
  std::ranges::copy(values, terms.begin());
  forEachPair(static_cast<Index>(values.size()), [&](Index i, Index j, std::size_t pair) {
    terms[pair] = -std::abs(values[i] - values[j]) / 2;
  });
  return terms;
}

TwoAdditive TwoAdditive::fromMasses(Index criterionCount, Terms masses) {
  return {criterionCount, withPairsShared(criterionCount, std::move(masses), 0.5)};
}

Terms TwoAdditive::masses() const { return withPairsShared(criterionCount, terms, -0.5); }

double TwoAdditive::interaction(Index i, Index j) const {
  const auto [first, second] = std::minmax(i, j);
  return terms[terms.size() - termCount(criterionCount - first - 1) + second - first - 1];
}

double TwoAdditive::integral(std::span<const double> values) const {
  double sum = dot(values, terms);
  forEachPair(criterionCount, [&](Index i, Index j, std::size_t pair) {
    sum -= terms[pair] * std::abs(values[i] - values[j]) / 2;
  });
  return sum;
}

std::vector<double> TwoAdditive::parts(std::span<const double> values) const {
  Terms products = integralTerms(values);
  for (std::size_t at = 0; at < terms.size(); ++at) products[at] *= terms[at];
  products = withPairsShared(criterionCount, std::move(products), 0.5);
  products.resize(criterionCount);
  return products;
}

std::vector<double> TwoAdditive::leastGains() const {
  std::vector<double> gains(terms.begin(), terms.begin() + criterionCount);
  forEachPair(criterionCount, [&](Index i, Index j, std::size_t pair) {
    gains[i] -= std::abs(terms[pair]) / 2;
    gains[j] -= std::abs(terms[pair]) / 2;
  });
  return gains;
}

}  // namespace roughcut
