#pragma once

#include <vector>

#include "core/base/random.hpp"
#include "core/table/table.hpp"

namespace roughcut::testing {

/// A table of whole numbers from 0, one list a row. The last number is the decision: n stands for concept n +
/// 1, a child of ANY. A value's code is the number itself.
Table tableOf(const std::vector<Indices>& rows, Scale scale = Scale::nominal);

/// The seven rows of Wang and Zhang's Table 1, as ordinal columns.
Table hiringTable();

/// What a random table may hold.
struct Shape {
  Index maxRows = 14;
  Index maxColumns = 4;
  Index maxValues = 3;
  bool counts = true;
  bool weights = true;
  bool missing = true;
  /// Ordinal and numeric columns beside the nominal ones. The numeric ones use thresholds.
  bool ordered = false;
  bool conditionTrees = false;
  /// Concepts with a second parent.
  bool lattices = false;
};

/// A small table with conflicts, and a decision tree in which any concept may label rows.
Table randomTable(Random& random, const Shape& shape = {});

/// The same rows in another order.
Table shuffled(Table table, Random& random);

}  // namespace roughcut::testing
