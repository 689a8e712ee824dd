#pragma once

// The measure and the ranking, computed row by row as they are defined, with no cache and no bound.

#include <vector>

#include "core/base/random.hpp"
#include "core/ranking/settings.hpp"

namespace roughcut::testing {

/// μ of a set of attributes; NaN where it does not exist. Not for the relevance measure, nor for the
/// information of numeric columns.
double referenceMeasure(const Table& table, const MeasureSettings& settings, const Indices& attributes);

struct ReferenceRow {
  Index row = 0;
  double score = 0;
  double meanDegree = 0;
  std::vector<double> degrees;
};

/// Every row, best first, and level rows in the table's order. Not for learned distances, nor for OWA.
std::vector<ReferenceRow> referenceRanking(const Table& table, const RankSettings& settings,
                                           const Case& newCase);

/// The decisions that win the vote of such a ranking, in rising order.
Indices referenceWinners(const Table& table, const std::vector<ReferenceRow>& ranking, Count voters);

/// A case with known, unseen, out-of-range, missing and left-out cells.
Case randomCase(Random& random, const Table& table);

}  // namespace roughcut::testing
