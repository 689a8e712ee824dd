#pragma once

#include "core/capacity/least_variance.hpp"

namespace roughcut {

/// Leads that no capacity meets together, though one meets all but any one of them.
struct Conflict {
  /// In rising order.
  Indices leads;
  /// Whether it is proved that no conflict is smaller.
  bool exact = true;
};

/// A smallest conflict among all the leads. `known` is any set of them that cannot be met.
Conflict smallestConflict(const Demands& demands, Indices known);

}  // namespace roughcut
