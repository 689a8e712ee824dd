#include "core/cuts/intervals.hpp"

#include <algorithm>

#include "core/cuts/binning.hpp"

namespace roughcut {
namespace {

std::vector<std::vector<Cut>> intervalCuts(const Dataset& data) {
  std::vector<std::vector<Cut>> cuts(data.attributeCount());
  Cutting joint;
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
    const Column& column = data.column(attribute);
    if (!hasIntervals(column)) continue;
    const SortedColumn sorted(data, attribute);
    if (column.cuts.method != CutMethod::discernibility) {
      cuts[attribute] = plannedCuts(sorted, column.cuts);
      continue;
    }
    if (joint.cuts.empty()) joint = findCuts(data);
    // Rules may have a cut above every value, to say that a cell is not missing. It borders no interval.
    for (const Cut& cut : joint.cuts[attribute]) {
      if (sorted.rankOf(cut.below) + 1 < sorted.rankCount()) cuts[attribute].push_back(cut);
    }
  }
  return cuts;
}

}  // namespace

bool hasIntervals(const Column& column) {
  return column.scale == Scale::numeric || (column.thresholds && column.cuts.method != CutMethod::automatic);
}

Indices intervalCodes(const Column& column, const std::vector<Cut>& cuts) {
  Indices codes(column.codeCount());
  Index interval = 0;
  for (Index code = 0; code < column.valueCount; ++code) {
    codes[code] = interval;
    if (interval < cuts.size() && cuts[interval].below == code) ++interval;
  }
  codes.back() = interval + 1;
  return codes;
}

Intervals::Intervals(TrainingSet& source) : source_(&source), cuts_(intervalCuts(source)) {
  const Table& table = source.table();
  if (std::ranges::none_of(table.columns, hasIntervals)) return;
  table_.tree = table.tree;
  table_.decisions = table.decisions;
  table_.counts = source.rowCounts();
  table_.columns.resize(source.attributeCount());
  for (Index attribute = 0; attribute < source.attributeCount(); ++attribute) {
    const Column& from = source.column(attribute);
    const Indices codes =
        hasIntervals(from) ? intervalCodes(from, cuts_[attribute]) : firstIndices(from.codeCount());
    Column& column = table_.columns[attribute];
    column.valueCount = codes.back();
    column.codes.resize(table.rowCount());
    // The items' codes, unlike the column's own, have their missing cells filled where the table asks for it.
    for (Index row = 0; row < table.rowCount(); ++row) {
      const Index item = source.itemOf(row);
      if (item != kNone) column.codes[row] = codes[source.codes(attribute)[item]];
    }
  }
  data_ = std::make_unique<TrainingSet>(table_);
}

}  // namespace roughcut
