#include "core/ranking/trials.hpp"

#include <algorithm>

namespace roughcut {
namespace {

std::uint64_t mixed(std::uint64_t value) {
  value = (value ^ value >> 32U) * 0x9E3779B97F4A7C15;
  return (value ^ value >> 29U) * 0xBF58476D1CE4E5B9;
}

}  // namespace

// An item's key is a hash of its values. A class is known by its size, an ordered value by the rows below it,
// and a nominal value by the keys so far of the rows that have it.
Indices scatteredItems(const Dataset& data) {
  std::vector<std::uint64_t> keys(data.size());
  for (Index item = 0; item < data.size(); ++item) keys[item] = mixed(data.classTotal(data.classes()[item]));
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
    const std::span<const Index> codes = data.codes(attribute);
    const bool ordered = data.column(attribute).scale != Scale::nominal;
    std::vector<std::uint64_t> marks(data.column(attribute).codeCount());
    for (Index item = 0; item < data.size(); ++item)
      marks[codes[item]] += (ordered ? 1 : keys[item]) * data.counts()[item];
    for (Index code = 1; ordered && code < marks.size(); ++code) marks[code] += marks[code - 1];
    for (Index item = 0; item < data.size(); ++item)
      keys[item] = mixed(keys[item] + mixed(marks[codes[item]]));
  }
  for (Index item = 0; item < data.size(); ++item) keys[item] = (keys[item] & ~std::uint64_t{kNone}) | item;
  std::sort(keys.begin(), keys.end());
  Indices items(keys.size());
  for (Index at = 0; at < items.size(); ++at) items[at] = static_cast<Index>(keys[at]);
  return items;
}

Indices evenRows(const Dataset& data, const Indices& items, Index count) {
  Indices rows;
  double reached = 0;
  for (const Index item : items) {
    reached += data.counts()[item];
    while ((static_cast<double>(rows.size()) + 0.5) * data.total() < reached * count) rows.push_back(item);
  }
  return rows;
}

}  // namespace roughcut
