#include "core/measure/partition_measure.hpp"

#include <doctest/doctest.h>

#include <array>
#include <cmath>
#include <string>

#include "core/base/error.hpp"
#include "tests/core/ranking_reference.hpp"
#include "tests/core/tables.hpp"

namespace roughcut::testing {
namespace {

using doctest::Approx;

Indices membersOf(Word set) {
  Indices members;
  forEachBit(set, 0, [&](Index attribute) { members.push_back(attribute); });
  return members;
}

std::string refusalOf(const Table& table, MeasureKind kind) {
  try {
    const Dataset data(table);
    makeMeasure(data, {kind, 0.8, {}});
  } catch (const Error& error) {
    return error.code();
  }
  return "";
}

/// Rows that are copies of a few, each with some cells and its class drawn anew.
Table clusteredTable(Random& random, Index rowCount, Index columnCount, Index valueCount) {
  std::vector<Indices> rows;
  for (Index row = 0; row < rowCount; ++row) {
    const bool copied = row > 0 && random.below(3) == 0;
    Indices cells = copied ? rows[random.below(row)] : Indices(columnCount + 1);
    for (Index& cell : cells)
      cell = copied && random.below(columnCount) > 2 ? cell : random.below(valueCount);
    cells.back() = random.below(3);
    rows.push_back(cells);
  }
  return tableOf(rows);
}

}  // namespace

TEST_CASE("the measure of the hiring table is the paper's") {
  const Table table = hiringTable();
  const Dataset data(table);
  const auto made = makeMeasure(data, {});
  Measure& measure = *made;
  const std::array sevenths{0, 0, 2, 3, 0, 0, 2, 5, 0, 2, 5, 6, 0, 2, 6, 7};
  for (Word set = 0; set < sevenths.size(); ++set)
    CHECK(measure(Bitset(4, membersOf(set))) == Approx(sevenths[set] / 7.0));
}

TEST_CASE("each measure follows its definition, or is refused where that gives none") {
  Random random(1);
  for (Index round = 0; round < 300; ++round) {
    const Table table = randomTable(random, {.maxRows = 20, .maxColumns = 5});
    const MeasureSettings settings{static_cast<MeasureKind>(round % 3), 0.8, {}};
    if (std::isnan(referenceMeasure(table, settings, {}))) {
      REQUIRE(!refusalOf(table, settings.kind).empty());
      continue;
    }
    const Dataset data(table);
    const auto made = makeMeasure(data, settings);
    Measure& measure = *made;
    for (Index turn = 0; turn < 20; ++turn) {
      const Indices set = membersOf(random.below(1U << data.attributeCount()));
      REQUIRE(measure(Bitset(data.attributeCount(), set)) ==
              Approx(referenceMeasure(table, settings, set)).epsilon(1e-10));
    }
  }
}

TEST_CASE("each measure rises from 0 for no attribute to 1 for all") {
  Random random(2);
  for (Index round = 0; round < 300; ++round) {
    const Table table = randomTable(random, {.maxRows = 40, .maxValues = 6, .ordered = true});
    const auto kind = static_cast<MeasureKind>(round % 4);
    if (!refusalOf(table, kind).empty()) continue;
    const Dataset data(table);
    const auto made = makeMeasure(data, {kind, 0.8, {}});
    Measure& measure = *made;
    const auto valueOf = [&](Word set) { return measure(Bitset(data.attributeCount(), membersOf(set))); };
    const Word all = bitOf(data.attributeCount()) - 1;
    REQUIRE(valueOf(0) == 0);
    REQUIRE(valueOf(all) == 1);
    for (Word set = 0; set < all; ++set) {
      for (const Index added : membersOf(all & ~set))
        REQUIRE(valueOf(set) <= valueOf(set | bitOf(added)) + 1e-12);
    }
  }
}

TEST_CASE("a measure that does not exist says why") {
  CHECK(refusalOf(tableOf({{0, 1}, {1, 1}}), MeasureKind::dependency) == "one-class");
  CHECK(refusalOf(tableOf({{0, 0}, {0, 1}, {1, 0}, {1, 1}}), MeasureKind::dependency) == "no-dependency");
  CHECK(refusalOf(tableOf({{0, 0}, {0, 1}}), MeasureKind::relevance) == "no-dependency");
  Table empty = tableOf({{0, 0}, {1, 1}}, Scale::numeric);
  empty.counts = {0, 0};
  CHECK(refusalOf(empty, MeasureKind::information) == "no-rows");
}

TEST_CASE("relevance favours the column that decides, and gives a constant one nothing") {
  std::vector<Indices> rows(40);
  for (Index row = 0; row < rows.size(); ++row) rows[row] = {row % 2, row / 2 % 2, 0, row % 2};
  const Table table = tableOf(rows);
  const Dataset data(table);
  const auto made = makeMeasure(data, {MeasureKind::relevance, 1, {}});
  Measure& measure = *made;
  CHECK(measure.weights()[0] == Approx(0.9));
  CHECK(measure.weights()[1] == Approx(0.1));
  CHECK(measure.weights()[2] == 0);
}

TEST_CASE("information bins numbers, so a column of distinct ones does not decide everything") {
  std::vector<Indices> rows(40);
  for (Index row = 0; row < rows.size(); ++row) rows[row] = {row, row % 2 * 40 + row, row % 2};
  const Table table = tableOf(rows, Scale::numeric);
  const Dataset data(table);
  const auto made = makeMeasure(data, {MeasureKind::information, 1, {}});
  Measure& measure = *made;
  CHECK(measure(Bitset(2, Indices{1})) == Approx(1));
}

TEST_CASE("a typed measure names a pair that is not monotone") {
  CHECK(Capacity(3, {{{0}, 0.2}, {{0, 1}, 0.2}}).violation().empty());
  CHECK(Capacity(3, {{{0, 1}, 0.4}, {{2}, 0.9}, {{1}, 0.5}}).violation() == Indices{2, 0});
}

TEST_CASE("the sieve, the value sets and the close pairs find the boundary that the blocks give") {
  Random random(3);
  struct Size {
    Index rows, columns, values;
  };
  // From one word a row to many, and so many rows that they are grouped first.
  for (const auto [rows, columns, values] :
       {Size{300, 30, 2}, Size{300, 40, 4}, Size{200, 150, 7}, Size{40000, 9, 5}}) {
    Table table = clusteredTable(random, rows, columns, values);
    for (Count& count : table.counts) count = 1 + random.below(2);
    const Dataset data(table);
    Refiner refiner(data);
    BlockStack stack(data, true);
    ValueSets valueSets(data);
    REQUIRE(valueSets.boundaryTotal(Indices{0, 1}).has_value());
    Indices order = firstIndices(columns);
    Index answeredByPairs = 0;
    for (Index turn = 0; turn < (rows < 1000 ? 400 : 20); ++turn) {
      std::swap(order[random.below(columns)], order[random.below(columns)]);
      const auto chain = std::span(order).first(random.below(columns + 1));
      const Count boundary = refiner.total(refiner.blocks(chain));
      REQUIRE(refiner.total(stack.blocks(chain)) == boundary);
      REQUIRE(valueSets.boundaryTotal(chain).value_or(boundary) == boundary);
      ClosePairs* pairs = stack.closePairs();
      if (pairs == nullptr || chain.size() < pairs->reach()) continue;
      REQUIRE(pairs->boundaryTotal(chain) == boundary);
      ++answeredByPairs;
    }
    CHECK((answeredByPairs > 0) == (rows < 1000));
  }
}

TEST_CASE("the cache forgets at its cap, and never gives a wrong value") {
  constexpr Index kWide = 64000;
  SetCache cache(kWide);
  const auto setOf = [](Index member) { return Bitset(kWide, Indices{member}); };
  for (Index member = 0; member < 3000; ++member) cache.add(setOf(member), member);
  CHECK(cache.find(setOf(0)) == SetCache::kUnknown);
  CHECK(cache.find(setOf(2999)) == 2999);
}

}  // namespace roughcut::testing
