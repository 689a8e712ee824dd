#include <doctest/doctest.h>

#include <map>
#include <set>
#include <tuple>

#include "core/rough/approximation.hpp"
#include "tests/core/rough_support.hpp"
#include "tests/core/tables.hpp"

using namespace roughcut;
using namespace roughcut::testing;

namespace {

/// Calls `check` with random tables, some far wider than 64 columns, and some of their attributes in any
/// order.
template <class Check>
void forTables(Check check) {
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    const Table table = randomTable(random, {.maxRows = 40,
                                             .maxColumns = round % 5 == 0 ? 150U : 5U,
                                             .maxValues = round % 7 == 0 ? 30U : 3U,
                                             .lattices = true});
    Indices attributes = firstIndices(table.columns.size());
    random.shuffle(attributes);
    attributes.resize(random.below(std::min<std::size_t>(attributes.size(), round % 2 == 0 ? 4 : 150) + 1));
    CAPTURE(round);
    check(table, Dataset(table), attributes);
  }
}

}  // namespace

TEST_CASE("the positive region holds the rows whose block has one decision") {
  forTables([](const Table& table, const Dataset& data, const Indices& attributes) {
    Refiner refiner(data);
    CHECK(refiner.dependency(attributes) ==
          static_cast<double>(positiveCount(table, attributes)) / data.total());
    const Indices all = firstIndices(table.columns.size());
    CHECK(refiner.positiveTotal(all) == positiveCount(table, all));
  });
}

TEST_CASE("blocks and conflicts are listed largest first, with their values and decisions") {
  forTables([](const Table& table, const Dataset& data, const Indices& attributes) {
    for (const Keep keep : {Keep::all, Keep::mixed}) {
      std::set<std::pair<Count, Indices>> expected;
      for (Index row = 0; row < table.rowCount(); ++row) {
        const Indices block = blockOf(table, row, attributes);
        if (keep == Keep::all || !isPure(table, block))
          expected.emplace(data.total() - countOf(table, block), block);
      }
      const Partition partition = Refiner(data).blocks(attributes, keep);
      REQUIRE(partition.blockCount() == expected.size());
      const std::vector<Block> blocks = largestBlocks(data, partition, attributes, 5);
      REQUIRE(blocks.size() == std::min<std::size_t>(5, expected.size()));
      auto next = expected.begin();
      for (const Block& block : blocks) {
        CHECK(block.rows == (next++)->second);
        for (Index at = 0; at < attributes.size(); ++at)
          CHECK(block.codes[at] == table.columns[attributes[at]].codes[block.rows.front()]);
        std::map<Index, Count> decisions;
        for (const Index row : block.rows) decisions[table.decisions[row]] += table.counts[row];
        REQUIRE(block.concepts.size() == decisions.size());
        for (Index at = 0; at < block.concepts.size(); ++at)
          CHECK(block.counts[at] == decisions[block.concepts[at]]);
      }
    }
  });
}

TEST_CASE("every concept's approximations follow their definition") {
  forTables([](const Table& table, const Dataset& data, const Indices& attributes) {
    const Partition mixed = Refiner(data).blocks(attributes);
    for (Index node = 0; node < table.tree.size(); ++node) {
      const auto under = [&](Index row) { return table.tree.isUnder(table.decisions[row], node); };
      Indices lower;
      Indices boundary;
      for (Index row = 0; row < table.rowCount(); ++row) {
        const Indices block = blockOf(table, row, attributes);
        if (std::ranges::any_of(block, under))
          (std::ranges::all_of(block, under) ? lower : boundary).push_back(row);
      }
      const Approximation sets = approximate(data, mixed, data.itemsUnder(node));
      CHECK(data.rowsOf(sets.lower) == lower);
      CHECK(data.rowsOf(sets.boundary) == boundary);
      CHECK(sets.accuracy * (countOf(table, lower) + countOf(table, boundary)) ==
            doctest::Approx(countOf(table, lower)));
    }
  });
}

TEST_CASE("the discernibility matrix has each pair of rows with different decisions") {
  forTables([](const Table& table, const Dataset& data, const Indices& attributes) {
    std::vector<std::tuple<Index, Index, Indices>> expected;
    for (Index first = 0; first < table.rowCount(); ++first) {
      for (Index second = first + 1; second < table.rowCount(); ++second) {
        if (table.decisions[first] == table.decisions[second]) continue;
        Indices differing = attributes;
        std::erase_if(differing, [&](Index at) {
          return table.columns[at].codes[first] == table.columns[at].codes[second];
        });
        expected.emplace_back(first, second, differing);
      }
    }
    decltype(expected) found;
    for (const RowPair& pair : discernibility(data, Refiner(data).blocks(attributes), attributes))
      found.emplace_back(pair.first, pair.second, pair.attributes);
    CHECK(found == expected);
  });
}
