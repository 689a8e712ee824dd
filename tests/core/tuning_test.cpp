#include "core/ranking/tuning.hpp"

#include <doctest/doctest.h>

#include <numeric>

#include "core/base/error.hpp"
#include "tests/core/ranking_reference.hpp"
#include "tests/core/tables.hpp"

namespace roughcut::testing {
namespace {

using doctest::Approx;

/// The first of six numbers decides, but a fifth of the decisions are drawn at random.
Table noisyTable(Random& random, Index rowCount) {
  std::vector<Indices> rows(rowCount, Indices(7));
  for (Indices& row : rows) {
    for (Index& cell : row) cell = random.below(100);
    row.back() = (random.below(5) == 0 ? row.back() : row.front()) / 50;
  }
  return tableOf(rows, Scale::numeric);
}

std::unique_ptr<Ranker> tuned(const Dataset& data, Aggregate aggregate = Aggregate::choquet) {
  RankSettings settings;
  settings.aggregate = aggregate;
  settings.tune = true;
  return makeRanker(data, settings);
}

Tuning tuningOf(const Ranker& ranker) { return ranker.tuning().value_or(Tuning{}); }

struct Outcome {
  double accuracy = 0;
  double confidence = 0;
};

Outcome outcomeOf(Ranker& ranker, const Table& unseen) {
  Outcome outcome;
  for (Index row = 0; row < unseen.rowCount(); ++row) {
    const Answer answer = ranker.decide(caseOf(unseen, row));
    outcome.accuracy += answer.decision == unseen.decisions[row] ? 1.0 / unseen.rowCount() : 0;
    outcome.confidence += std::ranges::max(answer.shares) / unseen.rowCount();
  }
  return outcome;
}

}  // namespace

TEST_CASE("the fit finds the column that decides, and is as sure as it is right") {
  Random random(1);
  const Table unseen = noisyTable(random, 1000);
  // All rows are the fit's voters; a sample is; and only the nearest rows vote.
  for (const Index rowCount : {300U, 1500U, 8000U}) {
    CAPTURE(rowCount);
    const Table table = noisyTable(random, rowCount);
    const Dataset data(table);
    const auto ranker = tuned(data);
    const auto [accuracy, confidence] = outcomeOf(*ranker, unseen);
    CHECK(accuracy > 0.86);
    CHECK(std::abs(confidence - accuracy) < 0.05);
    CHECK(std::abs(tuningOf(*ranker).accuracy - accuracy) < 0.05);
    CHECK(ranker->measure().weights()[0] > 0.5);
    CHECK((tuningOf(*ranker).voters == data.size()) == (rowCount < 8000));
  }
}

TEST_CASE("the shares follow from the scores of all rows, as defined") {
  Random random(2);
  Index checked = 0;
  for (Index round = 0; round < 60; ++round) {
    const Table table =
        randomTable(random, {.maxRows = 60, .maxColumns = 5, .maxValues = 6, .ordered = true});
    const Dataset data(table);
    if (data.size() < 8 || data.classCount() < 2 || data.size() == data.classCount()) continue;
    const auto ranker = tuned(data);
    const Tuning tuning = tuningOf(*ranker);
    if (tuning.measure != MeasureKind::fitted) continue;
    ++checked;
    const Case newCase = randomCase(random, table);
    const Ranking ranking = ranker->rank(newCase, kNone);
    std::vector<double> shares(data.classCount());
    for (Index at = 0; at < ranking.standings.rows.size(); ++at) {
      const Index row = ranking.standings.rows[at];
      const double score = ranking.standings.scores[at];
      shares[data.classes()[data.itemOf(row)]] +=
          table.counts[row] * std::exp(-tuning.sharpness * (1 - score));
      const std::vector<double> terms = ranker->explain(newCase, row).terms;
      REQUIRE(std::accumulate(terms.begin(), terms.end(), 0.0) == Approx(score));
    }
    const double vote = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (Index at = 0; at < shares.size(); ++at) {
      const double prior = static_cast<double>(data.classTotal(at)) / data.total();
      shares[at] = prior * std::pow(shares[at] / vote / prior + 0.02, tuning.contrast);
    }
    const double sum = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (Index at = 0; at < shares.size(); ++at)
      REQUIRE(ranking.answer.shares[at] == Approx(shares[at] / sum).epsilon(1e-4));
    REQUIRE(ranker->decide(newCase).shares == ranking.answer.shares);
  }
  CHECK(checked > 20);
}

TEST_CASE("row order, counts, units and the size of an outlier do not change the fit") {
  Random random(3);
  Table table = noisyTable(random, 200);
  for (Count& count : table.counts) count = 1 + random.below(3);
  Table other = table;
  for (Index row = 0; row < table.rowCount(); ++row) {
    for (; other.counts[row] > 1; --other.counts[row]) {
      for (Column& column : other.columns) column.codes.push_back(column.codes[row]);
      other.decisions.push_back(other.decisions[row]);
      other.counts.push_back(1);
    }
  }
  for (double& number : other.columns[1].numbers) number *= 1e200;
  other.columns[0].numbers.back() = 9999999;
  const Table moved = shuffled(other, random);
  const Dataset data(table);
  const Dataset movedData(moved);
  CHECK(tuned(data)->decide(caseOf(table, 0)).shares == tuned(movedData)->decide(caseOf(other, 0)).shares);
}

TEST_CASE("the few columns that tell are found among very many") {
  Random random(4);
  std::vector<Indices> rows(200, Indices(1001));
  for (Index row = 0; row < rows.size(); ++row) {
    for (Index column = 0; column < 1000; ++column)
      rows[row][column] = random.below(30) + random.below(30) + (column < 30 ? row % 2 * 13 : 0);
    rows[row].back() = row % 2;
  }
  const Table table = tableOf(rows, Scale::numeric);
  std::vector<Count> counts(rows.size());
  std::fill_n(counts.begin(), 100, 1);
  const Dataset data(table, counts);
  const auto ranker = tuned(data);
  CHECK(outcomeOf(*ranker, table).accuracy > 0.96);
  const std::span<const double> weights = ranker->measure().weights();
  CHECK(std::accumulate(weights.begin(), weights.begin() + 30, 0.0) > 0.45);
  CHECK(ranker->calibrationRows() > 0);
}

TEST_CASE("a row left out does not vouch for itself") {
  Random random(2);
  std::vector<Indices> rows(300);
  for (Index row = 0; row < rows.size(); ++row) rows[row] = {row, row / 2, random.below(5), random.below(2)};
  const Table table = tableOf(rows);
  const Dataset data(table);
  CHECK(tuningOf(*tuned(data)).accuracy < 0.65);
}

TEST_CASE("tuning copes with γ = 0 under every aggregate, and fails only with one class") {
  Table conflicting = tableOf({{0, 0}, {0, 1}, {1, 0}, {1, 1}});
  conflicting.counts = {300, 100, 100, 300};
  const Dataset data(conflicting);
  CHECK(tuned(data)->decide(caseOf(conflicting, 1)).shares[0] == Approx(0.75).epsilon(0.02));
  for (const Aggregate aggregate : {Aggregate::sugeno, Aggregate::average, Aggregate::owa, Aggregate::topsis})
    CHECK(tuned(data, aggregate)->decide(caseOf(conflicting, 2)).decision == conflicting.decisions[3]);
  const Table oneClass = tableOf({{0, 0}, {1, 0}});
  CHECK_THROWS_AS(tuned(Dataset(oneClass)), Error);
}

TEST_CASE("learned distances bring together the values whose rows decide alike") {
  std::vector<Indices> rows(30);
  for (Index row = 0; row < rows.size(); ++row) rows[row] = {row % 3, row % 3 / 2};
  const Table table = tableOf(rows);
  const Dataset data(table);
  const Distance distance(data, 0, DistanceKind::learned);
  CHECK(distance.between(0, 0) == 0);
  CHECK(distance.between(0, 1) > 0);
  CHECK(distance.between(0, 1) < distance.between(0, 2) / 5);
}

}  // namespace roughcut::testing
