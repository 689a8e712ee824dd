#include "core/measure/bins.hpp"

#include <algorithm>

#include "core/cuts/binning.hpp"
#include "core/cuts/intervals.hpp"

namespace roughcut {

Indices binsOf(const Dataset& data, Index attribute) {
  const Column& column = data.column(attribute);
  if (!hasIntervals(column)) return firstIndices(column.codeCount());
  const SortedColumn sorted(data, attribute);
  const bool automatic =
      column.cuts.method == CutMethod::automatic || column.cuts.method == CutMethod::discernibility;
  std::vector<Cut> cuts = plannedCuts(sorted, automatic ? CutPlan{} : column.cuts);
  if (automatic && cuts.empty()) cuts = plannedCuts(sorted, {CutMethod::frequency, 2, {}});
  return intervalCodes(column, cuts);
}

std::unique_ptr<Table> binnedTable(const Dataset& data) {
  if (std::ranges::none_of(data.table().columns, hasIntervals)) return nullptr;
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
