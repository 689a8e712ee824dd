#pragma once

#include <vector>

#include "core/explain/changes.hpp"

namespace roughcut {

/// See Change::size.
double sizeOfChange(const Column& column, const Cell& from, const Cell& to);

/// The changes to one cell that are worth trying, smallest first. Rules cannot tell apart two values that
/// meet the same of their conditions, so given `rules`, only the nearest of such values is kept.
std::vector<Change> optionsFor(const Dataset& data, const RuleSet* rules, const Case& cells, Index attribute);

}  // namespace roughcut
