#pragma once

#include <vector>

#include "core/capacity/criteria.hpp"

namespace roughcut {

/// Each item's closeness to the ideal, after Hwang and Yoon (1981). The method has its own scaling: it
/// divides the cells' numbers by their column's Euclidean length.
std::vector<double> topsisScores(const Criteria& criteria, const std::vector<double>& weights);

}  // namespace roughcut
