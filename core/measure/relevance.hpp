#pragma once

#include <cmath>
#include <vector>

#include "core/table/dataset.hpp"

namespace roughcut {

/// The term of an entropy that a count gives.
inline double timesLog(double count) { return count > 1 ? count * std::log(count) : 0; }

/// Each attribute's share of an additive measure. Throws when no attribute varies. Four fifths go by the
/// square root of its mutual information with the decision, less what chance alone gives (Miller, 1955). The
/// rest is split evenly, since an attribute that tells nothing alone may tell much in company.
std::vector<double> relevanceOf(const Dataset& data);

}  // namespace roughcut
