#pragma once

#include "core/table/dataset.hpp"

namespace roughcut {

/// The items in a scattered order, which depends neither on the order of the rows nor on the names of values
/// and classes.
Indices scatteredItems(const Dataset& data);

/// The items of `count` rows, spaced evenly along a list of all items. An item comes as often as its count
/// earns.
Indices evenRows(const Dataset& data, const Indices& items, Index count);

/// An item's values as a case.
inline Case caseOfItem(const Dataset& data, Index item) {
  return data.filled(caseOf(data.table(), data.rowsOf(item).front()));
}

}  // namespace roughcut
