#include "core/measure/bins.hpp"

#include <algorithm>

#include "core/cuts/binning.hpp"

namespace roughcut {

Indices binsOf(const Dataset& data, Index attribute) {
  Indices bins = firstIndices(data.column(attribute).codeCount());
  if (data.column(attribute).scale != Scale::numeric) return bins;
  const SortedColumn sorted(data, attribute);
  Indices gaps = entropyGaps(sorted);
  if (gaps.empty() && sorted.rankCount() > 1)
    gaps = equalFrequencyGaps(sorted, firstIndices(sorted.rankCount() - 1), 2);
  Index bin = 0;
  for (Index code = 0; code + 1 < bins.size(); ++code) {
    bins[code] = bin;
    if (bin < gaps.size() && sorted.codeAt(gaps[bin]) == code) ++bin;
  }
  bins.back() = bin + 1;
  return bins;
}

std::unique_ptr<Table> binnedTable(const Dataset& data) {
  if (std::ranges::count(data.table().columns, Scale::numeric, &Column::scale) == 0) return nullptr;
  auto table = std::make_unique<Table>();
  table->tree = data.table().tree;
  table->counts.assign(data.counts().begin(), data.counts().end());
  for (Index item = 0; item < data.size(); ++item) table->decisions.push_back(data.conceptOf(item));
  table->columns.resize(data.attributeCount());
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
    const Indices bins = binsOf(data, attribute);
    Column& column = table->columns[attribute];
    column.valueCount = bins.back();
    column.codes.resize(data.size());
    std::ranges::transform(data.codes(attribute), column.codes.begin(),
                           [&](Index code) { return bins[code]; });
  }
  return table;
}

}  // namespace roughcut
