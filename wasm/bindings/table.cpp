// Bringing a coded table into the core, one column at a time so that only one copy is in flight.

#include "core/cuts/binning.hpp"
#include "wasm/bindings/expose.hpp"
#include "wasm/bindings/handle.hpp"

namespace roughcut::bindings {
namespace {

void addColumn(Handle& handle, Column column, std::vector<Indices> parents) {
  column.tree = Hierarchy(std::move(parents));
  handle.table.columns.push_back(std::move(column));
}

void finishTable(Handle& handle, Indices decisions, Indices grades, std::vector<Count> counts,
                 std::vector<Indices> parents, bool fillsMissing) {
  handle.table.decisions = std::move(decisions);
  handle.table.grades = std::move(grades);
  handle.table.counts = std::move(counts);
  handle.table.tree = Hierarchy(std::move(parents));
  handle.table.fillsMissing = fillsMissing;
  handle.data();
}

/// Groups rising values, of which each has `counts` rows, into bins of about equal size. Gives the last value
/// of each bin but the last.
Indices binEnds(std::vector<Count> counts, Index bins) {
  const auto size = static_cast<Index>(counts.size());
  Table table;
  Column& column = table.columns.emplace_back();
  column.scale = Scale::numeric;
  column.valueCount = size;
  column.codes = firstIndices(size);
  column.numbers.assign(column.codes.begin(), column.codes.end());
  table.tree = Hierarchy(std::vector<Indices>(1));
  table.decisions.assign(size, Hierarchy::kRoot);
  table.counts = std::move(counts);
  const Dataset data(table);
  const SortedColumn sorted(data, 0);
  if (sorted.rankCount() < 2) return {};
  Indices ends = equalFrequencyPositions(sorted, firstIndices(sorted.rankCount() - 1), bins);
  for (Index& end : ends) end = sorted.codeAt(end);
  return ends;
}

}  // namespace

EMSCRIPTEN_BINDINGS(table) {
  emscripten::class_<Handle>("Handle").constructor<>();
  choice<Scale>({{"nominal", Scale::nominal}, {"ordinal", Scale::ordinal}, {"numeric", Scale::numeric}});
  choice<Direction>({{"none", Direction::none}, {"gain", Direction::gain}, {"cost", Direction::cost}});
  choice<CutMethod>({{"auto", CutMethod::automatic},
                     {"width", CutMethod::width},
                     {"frequency", CutMethod::frequency},
                     {"entropy", CutMethod::entropy},
                     {"discernibility", CutMethod::discernibility},
                     {"typed", CutMethod::typed}});
  record<CutPlan>("CutPlan")
      .field("method", &CutPlan::method)
      .field("bins", &CutPlan::bins)
      .field("at", &CutPlan::typed);
  record<Column>("Column")
      .field("type", &Column::scale)
      .field("direction", &Column::direction)
      .field("weight", &Column::weight)
      .field("valueCount", &Column::valueCount)
      .field("codes", &Column::codes)
      .field("numbers", &Column::numbers)
      .field("thresholds", &Column::thresholds)
      .field("cuts", &Column::cuts)
      .field("valueConcepts", &Column::valueConcepts);
  record<Cases>("Cases")
      .field("count", &Cases::count)
      .field("codes", &Cases::codes)
      .field("numbers", &Cases::numbers);
  expose<&binEnds>("binEnds");
  expose<&addColumn>("addColumn");
  expose<&finishTable>("finishTable");
}

}  // namespace roughcut::bindings
