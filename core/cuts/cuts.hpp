#pragma once

#include <vector>

#include "core/table/dataset.hpp"

namespace roughcut {

/// A threshold in an ordered column.
struct Cut {
  /// The greatest code on the lower side that an item has.
  Index below = 0;
  double threshold = 0;
};

/// The thresholds that rules may use, and what they still cannot tell apart.
struct Cutting {
  /// For each attribute, rising. Empty for one that rules test by value.
  std::vector<std::vector<Cut>> cuts;
  /// Groups of items of more than one class that no condition separates.
  std::vector<Indices> conflicts;
};

/// Follows each column's CutPlan. The automatic and discernibility columns together then get the cuts that
/// keep apart all items of different classes that their values keep apart.
Cutting findCuts(const Dataset& data);

}  // namespace roughcut
