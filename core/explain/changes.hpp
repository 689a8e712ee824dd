#pragma once

// What would have to change for a case to get another decision.

#include <vector>

#include "core/decide/policy.hpp"

namespace roughcut {

/// A value that one column of a case could take instead of its own.
struct Change {
  Index attribute = 0;
  Cell cell;
  /// The difference over the column's range. It is 1 between words with no order, and from a missing cell.
  double size = 0;
};

struct ChangeGoal {
  /// The concept that the answer is to lie under. With kNone, any answer will do but the present one and the
  /// concepts above it.
  Index decision = kNone;
  /// The attributes that may not change.
  Indices fixed = {};
};

struct SmallestChange {
  /// The answers before and after. `after` is kNone if nothing was found.
  Index before = 0;
  Index after = kNone;
  std::vector<Change> changes;
  /// False when the work budget ended the search: the changes work, but fewer or smaller ones may exist.
  bool exact = true;
};

/// The fewest changes that reach the goal, and of those the least in their sum of sizes. A column may take
/// any value that it has in the table; a numeric one also the numbers next to a rule's threshold, at the
/// column's own number of decimals. `effort` scales the work budget.
SmallestChange smallestChange(const Dataset& data, Model& model, const Calibration& calibration,
                              const Policy& policy, const Case& cells, const ChangeGoal& goal,
                              double effort = 1);

}  // namespace roughcut
