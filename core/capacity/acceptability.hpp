#pragma once

#include <vector>

#include "core/capacity/fit.hpp"

namespace roughcut {

struct Acceptability {
  Index samples = 0;
  /// How many of the first places are counted.
  Index places = 0;
  /// For each item, and within it each place: the share of the samples in which it stood there.
  std::vector<double> shares;
};

/// How often each item takes each place, over capacities drawn evenly from all those that put every preferred
/// side ahead. The fit must have a capacity.
Acceptability rankAcceptability(const Criteria& criteria, const CapacityFit& fit, Progress progress = {});

}  // namespace roughcut
