#pragma once

#include <optional>
#include <vector>

#include "core/capacity/conflict.hpp"
#include "core/capacity/criteria.hpp"

namespace roughcut {

/// One table row over another, or one criterion, by its place among the criteria, over another.
struct Preference {
  bool ofCriteria = false;
  Index better = 0;
  Index worse = 0;
};

struct CapacityFit {
  /// None when the preferences conflict.
  std::optional<TwoAdditive> capacity;
  /// The preferences, with the margin in force as a share of the common scale.
  Demands demands;
  Conflict conflict;
};

/// The capacity of least variance under which each preferred row leads by `margin`, in the units of the
/// scores, and each preferred criterion's Shapley value by the same share of the scale. With no margin given,
/// it takes the widest of a few that some capacity allows.
CapacityFit fitCapacity(const Criteria& criteria, const std::vector<Preference>& preferences,
                        std::optional<double> margin);

/// Whether some weighted mean puts every preferred side ahead, by however little.
bool weightedMeanFits(Demands demands);

}  // namespace roughcut
