#include "core/capacity/score.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "tests/core/tables.hpp"

using namespace roughcut;
using namespace roughcut::testing;

namespace {

/// Rows of values from 0 to 8, with grades from 0 that are in order.
template <class Grade>
Table gradedTable(Random& random, Index rowCount, Index criterionCount, Grade gradeOf) {
  std::vector<Indices> rows(rowCount, Indices(criterionCount));
  for (Indices& row : rows) {
    for (Index& value : row) value = random.below(9);
    row.push_back(gradeOf(row));
  }
  Table table = tableOf(rows, Scale::numeric);
  for (Index grade = 1; grade < table.tree.size(); ++grade) table.grades.push_back(grade);
  return table;
}

}  // namespace

TEST_CASE("a score fitted to grades finds a pair that reinforces, a cost and the borders") {
  Random random(1);
  const Table table =
      gradedTable(random, 600, 3, [](const Indices& row) { return std::min(row[0], 8 - row[1]) / 3; });
  const Dataset data(table);
  ScoreModel model(data);
  CHECK(model.capacity().interaction(0, 1) > 0.8);
  CHECK(model.capacity().terms[2] < 0.02);
  CHECK(model.utilities()[1].criterion().cost);
  CHECK(model.borders()[0] == doctest::Approx(2.5 / 8).epsilon(0.05));
  for (Index row = 0; row < table.rowCount(); ++row)
    CHECK(model.decide(caseOf(table, row)).decision == table.decisions[row]);
}

TEST_CASE("whatever the grades, the capacity and the answers are monotone, and the shares sum to 1") {
  Random random(2);
  for (Index round = 0; round < 60; ++round) {
    const Index n = 1 + random.below(15);
    const Index noise = 1 + random.below(20);
    Table table = gradedTable(random, 2 + random.below(80), n, [&](const Indices& row) {
      return (std::max(row.front(), row.back()) + random.below(noise)) / 5;
    });
    for (Column& column : table.columns)
      column.direction = random.below(4) == 0 ? Direction::cost : Direction::gain;
    const Dataset data(table);
    ScoreModel model(data);
    const Terms& terms = model.capacity().terms;
    CHECK(std::accumulate(terms.begin(), terms.begin() + n, 0.0) == doctest::Approx(1));
    CHECK(std::ranges::min(model.capacity().leastGains()) > -1e-12);
    for (Index row = 0; row < table.rowCount(); ++row) {
      Case cells = caseOf(table, row);
      const Answer before = model.decide(cells);
      CHECK(std::accumulate(before.shares.begin(), before.shares.end(), 0.0) == doctest::Approx(1));
      const Index improved = random.below(n);
      cells[improved].number += table.columns[improved].direction == Direction::cost ? -3 : 3;
      CHECK(model.decide(cells).decision >= before.decision);
    }
  }
}

TEST_CASE("fitting a score reports its progress, which only rises") {
  Random random(3);
  const Table table = gradedTable(random, 300, 15, [](const Indices& row) { return (row[0] + row[1]) / 6; });
  static std::vector<double> shares;
  const Dataset data(table);
  const ScoreModel model(data, Progress([](double share) { shares.push_back(share); }));
  REQUIRE(shares.size() > 2);
  CHECK(std::ranges::is_sorted(shares));
  CHECK(shares.front() < 0.5);
  CHECK(shares.back() > 0.5);
  CHECK(shares.back() < 1);
}
