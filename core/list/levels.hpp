#pragma once

// The level search, as a list meets it.

#include <vector>

#include "core/levels/walk.hpp"

namespace roughcut::list {

/// For each class, the deepest of `concepts` that it lies under; or itself, if it is above them all.
Indices labelsUnder(const Dataset& data, const Indices& concepts);

/// The search in which a child has rules if the list concludes it or something under it. A child too rare to
/// earn a rule is passed over. One that lacked a rule in the steps `before` still does, so the cut only ever
/// rises.
std::vector<Step> walkList(const Dataset& data, const Levels& levels, const std::vector<Rule>& rules,
                           const std::vector<Step>& before);

}  // namespace roughcut::list
