#pragma once

#include <cstdint>
#include <vector>

#include "core/capacity/criteria.hpp"
#include "core/capacity/two_additive.hpp"
#include "core/measure/capacity.hpp"

namespace roughcut {

enum class Aggregation : std::uint8_t { choquet, sugeno, mean, owa, topsis };

/// How a row's values become one score. Criteria are counted by their place in `Criteria`.
struct Aggregator {
  Aggregation aggregation = Aggregation::choquet;
  /// For the integrals: the Möbius masses of a 2-additive capacity, or when there are none, typed sets.
  Terms masses;
  std::vector<TypedValue> sets;
  /// For `mean` and `topsis`, one for each criterion. For `owa`, one for each rank, from a row's best value
  /// to its worst. Only their ratios count.
  std::vector<double> weights;
};

/// One row's score, with a step for each criterion by rising value.
struct ScoreSteps {
  Indices criteria;
  std::vector<double> values;
  /// The worth of the step's criterion and all later ones.
  std::vector<double> measures;
  /// What the step adds to the score; for the Sugeno integral, what it offers as the score.
  std::vector<double> terms;
};

/// Table rows, best first. Tied rows share a place and are listed in the table's order.
struct Alternatives {
  Indices rows;
  std::vector<double> scores;
  /// From 1, with none skipped.
  Indices places;
  /// A row that is at least as good on every criterion and better on one, or kNone. On a very large table the
  /// list ends before the rows do.
  Indices dominators;
  /// For the first rows. TOPSIS has none.
  std::vector<ScoreSteps> steps;
};

Alternatives rankAlternatives(const Criteria& criteria, const Aggregator& aggregator, Index explained);

}  // namespace roughcut
