#include "core/rough/reducts.hpp"

#include <doctest/doctest.h>

#include <set>

#include "core/rough/approximation.hpp"
#include "tests/core/rough_support.hpp"
#include "tests/core/tables.hpp"

using namespace roughcut;
using namespace roughcut::testing;

namespace {

std::set<Indices> reductsByDefinition(const Table& table) {
  std::vector<Count> positive(std::size_t{1} << table.columns.size());
  for (Index set = 0; set < positive.size(); ++set) positive[set] = positiveCount(table, attributesOf(set));
  std::set<Indices> reducts;
  for (Index set = 0; set < positive.size(); ++set) {
    const Indices attributes = attributesOf(set);
    const auto needed = [&](Index attribute) { return positive[set ^ (1U << attribute)] < positive.back(); };
    if (positive[set] == positive.back() && std::ranges::all_of(attributes, needed))
      reducts.insert(attributes);
  }
  return reducts;
}

bool isReduct(const Table& table, const Indices& attributes) {
  const Count whole = positiveCount(table, firstIndices(table.columns.size()));
  return positiveCount(table, attributes) == whole && std::ranges::all_of(attributes, [&](Index attribute) {
           Indices others = attributes;
           std::erase(others, attribute);
           return positiveCount(table, others) < whole;
         });
}

void checkReducts(const Table& table, const std::set<Indices>& expected) {
  const Dataset data(table);
  Reducer reducer(data);
  const ReductList all = reducer.all(static_cast<Index>(expected.size()));
  CHECK(all.complete);
  CHECK(all.reducts.size() == expected.size());
  CHECK(std::set(all.reducts.begin(), all.reducts.end()) == expected);
  CHECK(std::ranges::is_sorted(all.reducts, {}, &Indices::size));
  Indices core = *expected.begin();
  for (const Indices& reduct : expected)
    std::erase_if(core, [&](Index attribute) { return !std::ranges::binary_search(reduct, attribute); });
  CHECK(reducer.core() == core);
  CHECK(expected.contains(reducer.greedy()));
  const ReductList smallest = reducer.smallest();
  CHECK(smallest.complete);
  CHECK(expected.contains(smallest.reducts.front()));
  CHECK(smallest.reducts.front().size() == all.reducts.front().size());
}

Table wideTable(Random& random) {
  std::vector<Indices> rows(60, Indices(91));
  for (Indices& row : rows) std::ranges::generate(row, [&] { return random.below(2); });
  return tableOf(rows);
}

}  // namespace

TEST_CASE("the core and the reducts follow their definition") {
  Random random(5);
  for (int round = 0; round < 300; ++round) {
    const Table table = randomTable(random, {.maxRows = 24, .maxColumns = 9});
    CAPTURE(round);
    checkReducts(table, reductsByDefinition(table));
  }
}

TEST_CASE("reducts are found among more than 64 columns") {
  constexpr Index kStride = 29;
  Random random(6);
  for (int round = 0; round < 60; ++round) {
    const Table narrow = randomTable(random, {.maxRows = 20, .maxColumns = 7});
    Table wide = narrow;
    Column constant;
    constant.valueCount = 1;
    constant.codes.resize(narrow.rowCount());
    wide.columns.assign(narrow.columns.size() * kStride, constant);
    for (Index at = 0; at < narrow.columns.size(); ++at) wide.columns[at * kStride] = narrow.columns[at];
    std::set<Indices> expected;
    for (Indices reduct : reductsByDefinition(narrow)) {
      for (Index& attribute : reduct) attribute *= kStride;
      expected.insert(reduct);
    }
    CAPTURE(round);
    checkReducts(wide, expected);
  }
}

TEST_CASE("a search cut short says so, and gives true reducts that the order of the rows does not change") {
  Random random(7);
  const Table table = wideTable(random);
  const Table other = shuffled(table, random);
  const Dataset data(table);
  Reducer reducer(data);
  const ReductList limited = reducer.all(20);
  CHECK(std::set(limited.reducts.begin(), limited.reducts.end()).size() == 20);
  CHECK(Reducer(Dataset(other)).all(20).reducts == limited.reducts);
  for (const ReductList& list : {limited, reducer.all(kNone, {}, 1e4), reducer.smallest({}, 1e4)}) {
    CHECK_FALSE(list.complete);
    CHECK_FALSE(list.reducts.empty());
    for (const Indices& reduct : list.reducts) CHECK(isReduct(table, reduct));
  }
}

TEST_CASE("frequencies are exact for a complete list, and fair to equal columns for one cut short") {
  Random random(8);
  const Table table = wideTable(random);
  const Dataset data(table);
  const ReductList limited = Reducer(data).all(20);
  CHECK(limited.sampled > 100);
  // All columns are random, though the search's first reducts all share some.
  CHECK(std::ranges::max(limited.frequency) < 0.4);

  const Table hiring = hiringTable();
  const Dataset small(hiring);
  const ReductList all = Reducer(small).all(kNone);
  CHECK(all.sampled == 0);
  CHECK(all.frequency == std::vector{0.5, 1.0, 0.0, 0.5});
}

TEST_CASE("the core is what stands alone in the matrix's cells that are not in a conflict") {
  Random random(9);
  for (int round = 0; round < 300; ++round) {
    const Table table = randomTable(random, {.maxRows = 24});
    const Dataset data(table);
    const Indices attributes = firstIndices(data.attributeCount());
    Bitset lone(data.attributeCount());
    for (const RowPair& pair : discernibility(data, Refiner(data).blocks(attributes), attributes)) {
      if (!pair.inConflict && pair.attributes.size() == 1) lone.set(pair.attributes.front());
    }
    REQUIRE(lone.members() == Reducer(data).core());
  }
}
