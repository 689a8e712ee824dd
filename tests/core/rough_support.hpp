#pragma once

// Rough sets straight from their definitions, on a table's rows.

#include <algorithm>

#include "core/base/bitset.hpp"
#include "core/table/table.hpp"

namespace roughcut::testing {

inline Indices attributesOf(Word bits) {
  Indices attributes;
  forEachBit(bits, 0, [&](Index attribute) { attributes.push_back(attribute); });
  return attributes;
}

/// The rows that agree with `row` on the attributes.
inline Indices blockOf(const Table& table, Index row, const Indices& attributes) {
  Indices block;
  for (Index other = 0; other < table.rowCount(); ++other) {
    const auto agrees = [&](Index at) {
      return table.columns[at].codes[row] == table.columns[at].codes[other];
    };
    if (std::ranges::all_of(attributes, agrees)) block.push_back(other);
  }
  return block;
}

inline bool isPure(const Table& table, const Indices& block) {
  return std::ranges::all_of(
      block, [&](Index row) { return table.decisions[row] == table.decisions[block.front()]; });
}

inline Count countOf(const Table& table, const Indices& rows) {
  Count sum = 0;
  for (const Index row : rows) sum += table.counts[row];
  return sum;
}

/// The sum of the counts of the rows in the positive region.
inline Count positiveCount(const Table& table, const Indices& attributes) {
  Count sum = 0;
  for (Index row = 0; row < table.rowCount(); ++row)
    sum += isPure(table, blockOf(table, row, attributes)) ? table.counts[row] : 0;
  return sum;
}

}  // namespace roughcut::testing
