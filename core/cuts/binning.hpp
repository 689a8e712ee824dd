#pragma once

#include "core/cuts/sorted_column.hpp"

namespace roughcut {

// Ways to cut one column by itself. Positions come in rising order.

/// Of the `allowed` positions, those nearest to the borders of `bins` intervals with equal counts.
Indices equalFrequencyPositions(const SortedColumn& column, const Indices& allowed, Index bins);

/// Fayyad and Irani (1993): split where the class entropy falls most, while the fall pays for its
/// description.
Indices entropyPositions(const SortedColumn& column);

/// The positions that do not lie between two values of one and the same class. No other cut can help a rule.
Indices boundaryPositions(const SortedColumn& column);

/// The cuts that the plan asks for; for an automatic one, the entropy cuts. Discernibility cuts depend on the
/// other columns, so there are none here: findCuts gives them.
std::vector<Cut> plannedCuts(const SortedColumn& column, const CutPlan& plan);

}  // namespace roughcut
