#include "core/table/dataset.hpp"

#include <doctest/doctest.h>

#include <map>

#include "core/base/error.hpp"
#include "tests/core/tables.hpp"

using namespace roughcut;
using namespace roughcut::testing;

TEST_CASE("a dataset is the table's distinct rows, sorted, with their counts summed") {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Table table =
        randomTable(random, {.maxRows = 40, .maxColumns = round % 2 == 0 ? 3U : 90U, .maxValues = 2});
    std::map<Indices, Count> expected;
    for (Index row = 0; row < table.rowCount(); ++row) {
      Indices key{table.decisions[row]};
      for (const Column& column : table.columns) key.push_back(column.codes[row]);
      expected[key] += table.counts[row];
    }
    const Dataset data(table);
    REQUIRE(data.size() == expected.size());
    Index item = 0;
    for (const auto& [key, count] : expected) {
      Indices actual{data.conceptOf(item)};
      for (Index attribute = 0; attribute < data.attributeCount(); ++attribute)
        actual.push_back(data.codes(attribute)[item]);
      CHECK(actual == key);
      CHECK(data.counts()[item] == count);
      for (const Index row : data.rowsOf(item)) CHECK(data.itemOf(row) == item);
      ++item;
    }
  }
}

TEST_CASE("missing cells are filled from the counted rows alone") {
  Table table = tableOf({{0, 0}, {1, 0}, {2, 1}, {2, 1}, {2, 1}, {0, 1}}, Scale::numeric);
  table.columns[0].codes[5] = table.columns[0].missingCode();

  table.fillsMissing = true;
  CHECK(Dataset(table).filled(caseOf(table, 5))[0].number == 2);
  CHECK(Dataset(table, {1, 1, 1, 0, 0, 1}).filled(caseOf(table, 5))[0].number == 1);
}

TEST_CASE("a dataset with no rows says so") {
  const Table table = tableOf({{0, 0}});
  CHECK_THROWS_AS(Dataset(table, {0}).requireRows(), Error);
}

TEST_CASE("a lattice's concepts lie under every parent") {
  const Hierarchy lattice({{}, {0}, {0}, {1, 2}, {2}});
  CHECK(lattice.lineage(3) == Indices{0, 1, 2, 3});
  CHECK(lattice.commonAncestor(Indices{3, 4}) == 2);
  CHECK(lattice.commonAncestor(Indices{1, 4}) == Hierarchy::kRoot);
  CHECK_FALSE(lattice.isUnder(4, 1));
}
