#include "core/ranking/tuning.hpp"

#include <doctest/doctest.h>

#include "core/base/error.hpp"
#include "core/ranking/ranker.hpp"
#include "tests/core/tables.hpp"

namespace roughcut::testing {
namespace {

/// The first of six numbers decides, but a fifth of the decisions are drawn at random.
Table noisyTable(Random& random, Index rowCount) {
  std::vector<Indices> rows(rowCount, Indices(7));
  for (Indices& row : rows) {
    for (Index& cell : row) cell = random.below(100);
    row.back() = (random.below(5) == 0 ? row.back() : row.front()) / 50;
  }
  return tableOf(rows, Scale::numeric);
}

RankSettings tuned() {
  RankSettings settings;
  settings.tune = true;
  return settings;
}

}  // namespace

TEST_CASE("tuning outvotes noise, and tells about how well") {
  Random random(1);
  const Table table = noisyTable(random, 300);
  const Table unseen = noisyTable(random, 400);
  const Dataset data(table);
  const auto accuracyOf = [&](Ranker& ranker) {
    double right = 0;
    for (Index row = 0; row < unseen.rowCount(); ++row)
      right += ranker.decide(caseOf(unseen, row)).decision == unseen.decisions[row] ? 1 : 0;
    return right / unseen.rowCount();
  };
  Ranker plain(data, {});
  Ranker ranker(data, tuned());
  const Tuning tuning = ranker.tuning().value_or(Tuning{});
  CHECK(!plain.tuning());
  CHECK(tuning.voters > 1);
  CHECK(accuracyOf(ranker) > accuracyOf(plain) + 0.05);
  CHECK(accuracyOf(ranker) == doctest::Approx(tuning.accuracy).epsilon(0.04));
}

TEST_CASE("a row left out does not vouch for itself") {
  Random random(2);
  std::vector<Indices> rows(300);
  for (Index row = 0; row < rows.size(); ++row) rows[row] = {row, row / 2, random.below(5), random.below(2)};
  const Table table = tableOf(rows);
  CHECK(tune(Dataset(table), tuned()).accuracy < 0.6);
}

TEST_CASE("a table of a few rows keeps the default settings") {
  const Table table = hiringTable();
  const Tuning tuning = tune(Dataset(table), tuned());
  CHECK(tuning.measure == MeasureKind::dependency);
  CHECK(tuning.distances == DistanceKind::plain);
  CHECK(tuning.voters == 1);
}

TEST_CASE("tuning passes over a measure that does not exist, and fails only when none does") {
  const Table conflicting = tableOf({{0, 0}, {0, 0}, {0, 1}, {1, 0}, {1, 1}, {1, 1}});
  CHECK(tune(Dataset(conflicting), tuned()).measure != MeasureKind::dependency);
  const Table oneClass = tableOf({{0, 0}, {1, 0}});
  CHECK_THROWS_AS(tune(Dataset(oneClass), tuned()), Error);
}

TEST_CASE("learned distances bring together the values whose rows decide alike") {
  std::vector<Indices> rows(30);
  for (Index row = 0; row < rows.size(); ++row) rows[row] = {row % 3, row % 3 / 2};
  const Table table = tableOf(rows);
  const Dataset data(table);
  const Distance distance(data, 0, DistanceKind::learned);
  const Distance::Point first = distance.locate(caseOf(table, 0).front());
  CHECK(distance(first, 0) == 0);
  CHECK(distance(first, 1) > 0);
  CHECK(distance(first, 1) < distance(first, 2) / 10);
}

}  // namespace roughcut::testing
