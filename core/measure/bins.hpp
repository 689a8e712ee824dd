#pragma once

#include <memory>

#include "core/table/dataset.hpp"

namespace roughcut {

/// The bin of each code of an attribute. Numbers are cut where the user says, else by entropy or, where no
/// cut pays, at their median. Any other value, and the missing one, is a bin of its own.
Indices binsOf(const Dataset& data, Index attribute);

/// The items as the rows of a table, with bins for values. Null when no column has intervals.
std::unique_ptr<Table> binnedTable(const Dataset& data);

}  // namespace roughcut
