#include "tests/core/tables.hpp"

#include <algorithm>

namespace roughcut::testing {
namespace {

Hierarchy randomHierarchy(Random& random, Index size, bool lattice) {
  std::vector<Indices> parents(size);
  for (Index node = 1; node < size; ++node) {
    parents[node] = {random.below(node)};
    const Index other = random.below(node);
    if (lattice && other != parents[node][0] && random.below(2) == 0) parents[node].push_back(other);
  }
  return Hierarchy(parents);
}

Column randomColumn(Random& random, const Shape& shape, Index rowCount) {
  Column column;
  column.valueCount = 1 + random.below(shape.maxValues);
  column.scale = shape.ordered ? static_cast<Scale>(random.below(3)) : Scale::nominal;
  column.thresholds = column.scale == Scale::numeric;
  if (shape.weights) column.weight = 0.1 * random.below(5);
  double number = -2;
  for (Index code = 0; code < column.valueCount && column.scale != Scale::nominal; ++code) {
    number += (column.scale == Scale::numeric ? 0.25 : 1) * (1 + random.below(3));
    column.numbers.push_back(number);
  }
  if (shape.conditionTrees && column.scale == Scale::nominal) {
    const Index groups = 1 + random.below(3);
    column.tree = randomHierarchy(random, 1 + groups + column.valueCount, shape.lattices);
    for (Index code = 0; code < column.valueCount; ++code) column.valueConcepts.push_back(1 + groups + code);
  }
  const bool holes = shape.missing && random.below(3) == 0;
  for (Index row = 0; row < rowCount; ++row)
    column.codes.push_back(random.below(column.valueCount + (holes ? 1 : 0)));
  return column;
}

}  // namespace

Table tableOf(const std::vector<Indices>& rows, Scale scale) {
  Table table;
  table.columns.resize(rows.front().size() - 1);
  for (const Indices& row : rows) {
    for (Index at = 0; at < table.columns.size(); ++at) table.columns[at].codes.push_back(row[at]);
    table.decisions.push_back(row.back() + 1);
  }
  for (Column& column : table.columns) {
    column.scale = scale;
    column.thresholds = scale == Scale::numeric;
    column.valueCount = std::ranges::max(column.codes) + 1;
    for (Index code = 0; code < column.valueCount && scale != Scale::nominal; ++code)
      column.numbers.push_back(code);
  }
  std::vector<Indices> parents(std::ranges::max(table.decisions) + 1, Indices{Hierarchy::kRoot});
  parents.front().clear();
  table.tree = Hierarchy(parents);
  table.counts.assign(rows.size(), 1);
  return table;
}

Table hiringTable() {
  return tableOf({{1, 1, 1, 1, 1},
                  {2, 2, 1, 2, 1},
                  {2, 2, 1, 1, 1},
                  {1, 2, 0, 3, 1},
                  {1, 3, 1, 2, 0},
                  {3, 3, 1, 3, 0},
                  {2, 1, 1, 2, 0}},
                 Scale::ordinal);
}

Table randomTable(Random& random, const Shape& shape) {
  Table table;
  const Index rowCount = 1 + random.below(shape.maxRows);
  const Index columnCount = 1 + random.below(shape.maxColumns);
  for (Index at = 0; at < columnCount; ++at) table.columns.push_back(randomColumn(random, shape, rowCount));
  table.tree = randomHierarchy(random, 3 + random.below(5), shape.lattices);
  const bool counted = shape.counts && random.below(2) == 0;
  for (Index row = 0; row < rowCount; ++row) {
    Index node = 1 + random.below(table.tree.size() - 1);
    while (!table.tree.children(node).empty() && random.below(8) != 0) {
      node = table.tree.children(node)[random.below(table.tree.children(node).size())];
    }
    table.decisions.push_back(node);
    table.counts.push_back(counted ? 1 + random.below(4) : 1);
  }
  return table;
}

Table shuffled(Table table, Random& random) {
  Indices order = firstIndices(table.rowCount());
  random.shuffle(order);
  const auto reorder = [&](Indices& list) {
    const Indices before = list;
    for (Index row = 0; row < order.size(); ++row) list[row] = before[order[row]];
  };
  for (Column& column : table.columns) reorder(column.codes);
  reorder(table.decisions);
  reorder(table.counts);
  return table;
}

}  // namespace roughcut::testing
