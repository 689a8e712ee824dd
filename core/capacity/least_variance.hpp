#pragma once

#include <optional>
#include <vector>

#include "core/base/work.hpp"
#include "core/capacity/two_additive.hpp"

namespace roughcut {

/// A preference, as a linear form of a capacity's terms: how far the preferred side is ahead.
using Lead = Terms;

/// What is asked of a capacity: that each lead be at least the margin.
struct Demands {
  Index criterionCount = 0;
  std::vector<Lead> leads;
  double margin = 0;
  /// Allows no interaction, which leaves the weighted means.
  bool additive = false;
};

struct Solution {
  std::optional<TwoAdditive> capacity;
  /// With no capacity: some of the chosen leads that cannot all be met.
  Indices conflict;
};

/// A demand counts as met when it is missed by no more than this.
inline constexpr double kDemandTolerance = 1e-10;

/// The monotone 2-additive capacity of least variance among those that meet the `chosen` leads.
Solution leastVariance(const Demands& demands, const Indices& chosen, Budget& budget);

}  // namespace roughcut
