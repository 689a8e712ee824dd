#pragma once

// From conditions to a finished list, on all of a dataset's rows.

#include <vector>

#include "core/list/settings.hpp"

namespace roughcut::list {

/// The items that each rule takes from those before it.
std::vector<Bitset> itemsTaken(const Dataset& data, const std::vector<Rule>& rules);

/// Moves each threshold of a rule to the shortest number that leaves the rule the same items, of those that
/// reach it. Cuts that the user planned stay.
void roundThresholds(const Dataset& data, std::vector<Literal>& conditions, const Bitset& reaching);

/// The items among `reaching` that meet all conditions.
Bitset meetingAll(const Dataset& data, const std::vector<Literal>& conditions, Bitset reaching);

/// The label that most of these items have, or if there are none, that most of all items have. `labels` has
/// one for each class.
Index commonestLabel(const Dataset& data, const Indices& labels, const Bitset& items);

/// A list of these rules, each with the figures of the rows that reach it. The last must have no condition.
RuleSet measuredList(const Dataset& data, std::vector<Rule> rules);

}  // namespace roughcut::list
