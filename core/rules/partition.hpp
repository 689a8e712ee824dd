#pragma once

#include <vector>

#include "core/rules/target.hpp"

namespace roughcut {

/// Accurate rules for the `goal`, some of the target's positives, at about the cost of sorting the table.
/// They are not minimal. This is how a learner finishes when its budget is spent, so that no item loses its
/// rule.
std::vector<MinedRule> coverByPartition(const Target& target, const Bitset& goal);

}  // namespace roughcut
