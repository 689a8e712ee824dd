#pragma once

#include <vector>

#include "core/base/work.hpp"
#include "core/table/dataset.hpp"

namespace roughcut {

/// A node of a suggested tree: a decision, or a group of at least two nodes.
struct Group {
  /// The concepts of the decisions under it, commonest first.
  Indices decisions;
  /// Places in the same list, the largest first. Empty for a decision.
  Indices children;
};

/// Groups the classes that the conditions tell apart least, by Ward's method (1963), and flattens the result
/// to a few levels. The root is first, and parents precede their children.
std::vector<Group> suggestGroups(const Dataset& data, Progress progress = {});

}  // namespace roughcut
