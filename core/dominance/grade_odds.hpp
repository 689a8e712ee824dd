#pragma once

#include <span>
#include <vector>

#include "core/dominance/preference.hpp"

namespace roughcut {

/// What the rules say of a case: its score, and the grades from one of its bounds to the other.
struct Standing {
  double score = 0;
  Index from = 0;
  Index to = 0;
};

/// How far the odds are trusted. The log-odds are multiplied by `sharpness`, and fall by `boundsWeight` for
/// each grade beyond the bounds. Neither spoils the monotone likelihood ratios.
struct Trust {
  double sharpness = 1;
  double boundsWeight = 0;
};

/// The grades' probabilities for a score s: that of the kth grade from the worst is proportional to
/// exp(base[k] + k × s). This is the adjacent-categories logit model. Its likelihood ratios are monotone, so
/// the likeliest grade never falls as the score rises.
struct GradeOdds {
  std::vector<double> base;

  [[nodiscard]] std::vector<double> shares(const Standing& standing, const Trust& trust) const;
  /// For each grade but the worst, the least score at which it or a better one is the likeliest.
  [[nodiscard]] std::vector<double> borders() const;
};

/// A rule as the fit sees it.
struct Voter {
  const Indices* items = nullptr;
  /// 1 for an "at least" rule and -1 for an "at most" rule.
  double sign = 1;
  /// What the fit finds. It is never negative, which is what keeps the score monotone.
  double weight = 0;
};

/// Fits the odds and the weights, where an item's score is the sum of sign × weight over the voters that
/// match it. It is penalised maximum likelihood, by one Newton step for each number in turn. Items that match
/// the same voters are merged first.
GradeOdds fitOdds(const Preference& up, std::span<Voter> voters);

}  // namespace roughcut
