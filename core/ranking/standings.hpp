#pragma once

#include <span>
#include <vector>

#include "core/ranking/shortlist.hpp"

namespace roughcut {

/// Table rows, best first. Tied rows share a place and are listed in the table's order.
struct Standings {
  Indices rows;
  std::vector<double> scores;
  std::vector<double> meanDegrees;
  /// From 1, with none skipped.
  Indices places;
};

/// One less the cost, to 14 decimals, so that it does not matter which of several tied items a search met.
double scoreOf(double cost);

/// The first `top` rows of sorted items.
Standings standingsOf(const Dataset& data, std::span<const Scored> sorted, Index top);

/// One row's score, with a step for each attribute by rising degree.
struct Explanation {
  double score = 0;
  Indices attributes;
  /// The row's values as they were compared, after any filling.
  Indices codes;
  std::vector<double> distances;
  /// Where a distance is the difference of two positions over a scale, those three; else NaN.
  std::vector<double> casePositions;
  std::vector<double> rowPositions;
  std::vector<double> scales;
  std::vector<double> degrees;
  /// Of the step's attribute and all later ones.
  std::vector<double> measures;
  /// What the step adds to the score; for the Sugeno integral, what it offers as the score.
  std::vector<double> terms;
};

/// The score, attributes, degrees, measures and terms of an item with these gaps.
Explanation explanationOf(const Gaps& gaps, Scorer& scorer, Measure& measure, Aggregate aggregate);

}  // namespace roughcut
