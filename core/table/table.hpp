#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "core/base/types.hpp"
#include "core/tree/hierarchy.hpp"

namespace roughcut {

enum class Scale : std::uint8_t { nominal, ordinal, numeric };

/// Whether a greater value of a condition is better (a gain) or worse (a cost).
enum class Direction : std::uint8_t { none, gain, cost };

enum class CutMethod : std::uint8_t { automatic, width, frequency, entropy, discernibility, typed };

/// Where rules may put thresholds in a column.
struct CutPlan {
  CutMethod method = CutMethod::automatic;
  Index bins = 0;
  std::vector<double> typed;
};

/// A condition. Its values are coded from 0 to valueCount - 1, and a missing cell as valueCount.
struct Column {
  Scale scale = Scale::nominal;
  /// A nominal column has none. Codes rise with the value whatever the direction.
  Direction direction = Direction::none;
  double weight = 1;
  Index valueCount = 0;
  /// One for each row of the table.
  Indices codes;
  /// Each value's number or place, strictly rising. Empty for a nominal column.
  std::vector<double> numbers;
  /// Whether rules test it with `<=` and `>` rather than `=`.
  bool thresholds = false;
  CutPlan cuts;
  /// A tree over the values, and each value's concept in it. Both are empty when there is none.
  Hierarchy tree;
  Indices valueConcepts;

  [[nodiscard]] Index missingCode() const { return valueCount; }
  [[nodiscard]] Index codeCount() const { return valueCount + 1; }
};

/// The rows with a decision, in the user's order. Analyses read a Dataset made from it.
struct Table {
  std::vector<Column> columns;
  Hierarchy tree;
  /// Each row's concept in `tree`. In a table with no decision, whose rows are alternatives, it is the root.
  Indices decisions;
  /// The concepts that are an ordinal decision's values, from worst to best. Some may label no row. Empty
  /// when the decision is nominal.
  Indices grades;
  /// Each row's multiplicity. A row of count 0 takes no part.
  std::vector<Count> counts;
  /// Whether a missing cell takes its column's typical value, rather than being a value of its own.
  bool fillsMissing = false;

  [[nodiscard]] Index rowCount() const { return static_cast<Index>(decisions.size()); }
};

/// One value of a case to decide.
struct Cell {
  /// A value that the table lacks. It may still have a number.
  static constexpr std::int32_t kUnseen = -1;
  /// The case leaves this column out.
  static constexpr std::int32_t kLeftOut = -2;

  std::int32_t code = kLeftOut;
  /// The number or place; for an unseen value in a nominal column's tree, its concept. Else NaN.
  double number = NAN;

  static Cell of(const Column& column, Index code) {
    return {static_cast<std::int32_t>(code), code < column.numbers.size() ? column.numbers[code] : NAN};
  }
};

/// One cell for each column.
using Case = std::vector<Cell>;

/// A row of the table as a case to decide.
inline Case caseOf(const Table& table, Index row) {
  Case cells;
  cells.reserve(table.columns.size());
  for (const Column& column : table.columns) cells.push_back(Cell::of(column, column.codes[row]));
  return cells;
}

}  // namespace roughcut
