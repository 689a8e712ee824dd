#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "core/base/error.hpp"
#include "core/ranking/tuning.hpp"
#include "tests/core/ranking_reference.hpp"
#include "tests/core/tables.hpp"

namespace roughcut::testing {
namespace {

doctest::Approx near(double value) { return doctest::Approx(value).epsilon(1e-10); }

constexpr Shape kMixed{
    .maxRows = 40, .maxColumns = 6, .maxValues = 5, .ordered = true, .conditionTrees = true};

Indices winnersOf(const Answer& verdict) {
  Indices winners = verdict.tied.empty() ? Indices{verdict.decision} : verdict.tied;
  std::ranges::sort(winners);
  return winners;
}

bool canRank(const Dataset& data, const RankSettings& settings) {
  try {
    makeRanker(data, settings);
  } catch (const Error&) {
    return false;
  }
  return true;
}

RankSettings anySettings(Random& random) {
  RankSettings settings;
  if (random.below(2) == 0) settings.aggregate = static_cast<Aggregate>(random.below(5));
  if (random.below(2) == 0) settings.measure.kind = static_cast<MeasureKind>(random.below(4));
  if (random.below(2) == 0) settings.distances = static_cast<DistanceKind>(random.below(4));
  if (random.below(2) == 0) settings.voters = 1 + random.below(6);
  return settings;
}

/// Each row's score, by row.
std::vector<double> scoresOf(const Ranking& ranking) {
  std::vector<double> scores(ranking.standings.rows.size());
  for (Index at = 0; at < scores.size(); ++at)
    scores[ranking.standings.rows[at]] = ranking.standings.scores[at];
  return scores;
}

void checkAgainstReference(const Table& table, Ranker& ranker, const RankSettings& settings,
                           const Case& newCase, Index top) {
  const std::vector<ReferenceRow> rows = referenceRanking(table, settings, newCase);
  const Indices winners = referenceWinners(table, rows, settings.voters);
  REQUIRE(winnersOf(ranker.decide(newCase)) == winners);
  const Ranking ranking = ranker.rank(newCase, top);
  const Standings& standings = ranking.standings;
  REQUIRE(winnersOf(ranking.answer) == winners);
  REQUIRE(standings.rows.size() == std::min<std::size_t>(top, rows.size()));
  for (Index at = 0; at < standings.rows.size(); ++at) {
    REQUIRE(standings.rows[at] == rows[at].row);
    REQUIRE(standings.scores[at] == near(rows[at].score));
    REQUIRE(standings.meanDegrees[at] == near(rows[at].meanDegree));
    if (at > 0)
      REQUIRE((standings.scores[at] == standings.scores[at - 1]) ==
              (rows[at].score == near(rows[at - 1].score)));
  }
  std::set<Index> open(ranking.voted.begin(), ranking.voted.end());
  for (const ReferenceRow& row : rows) {
    if (row.score == near(rows.front().score)) open.insert(table.decisions[row.row]);
  }
  REQUIRE(ranking.open == Indices(open.begin(), open.end()));
  REQUIRE(ranking.shared == table.tree.commonAncestor(ranking.open));
}

/// The same table in other words: the rows shuffled and written out by count, nominal values renamed, and
/// numbers in another unit.
Table restated(Table table, Case& newCase, Random& random, double unit) {
  for (Index row = table.rowCount(); row-- > 0;) {
    for (; table.counts[row] > 1; --table.counts[row]) {
      for (Column& column : table.columns) column.codes.push_back(column.codes[row]);
      table.decisions.push_back(table.decisions[row]);
      table.counts.push_back(1);
    }
  }
  for (Index attribute = 0; attribute < newCase.size(); ++attribute) {
    Column& column = table.columns[attribute];
    Cell& cell = newCase[attribute];
    if (column.scale == Scale::numeric) {
      for (double& number : column.numbers) number = (number + 32) * unit;
      cell.number = (cell.number + 32) * unit;
    } else if (column.scale == Scale::nominal) {
      const auto renamed = [&](Index code) {
        return code < column.valueCount ? column.valueCount - 1 - code : code;
      };
      for (Index& code : column.codes) code = renamed(code);
      std::ranges::reverse(column.valueConcepts);
      if (cell.code >= 0) cell = Cell::of(column, renamed(cell.code));
    }
  }
  return shuffled(table, random);
}

}  // namespace

TEST_CASE("the hiring table ranks as in the paper") {
  const Table table = hiringTable();
  const Dataset data(table);
  Ranker ranker(data, {});
  const Case newCase{{3, 3}, {3, 3}, {0, 0}, {1, 1}};
  const Ranking ranking = ranker.rank(newCase, kNone);
  CHECK(ranking.standings.rows == Indices{5, 4, 2, 1, 3, 6, 0});
  CHECK(ranking.answer.decision == table.decisions[5]);
  const std::array against8{14, 21, 21, 16, 26, 28, 16};
  const std::array against2{7, 14, 12, 9, 7, 7, 9};
  for (Index row = 0; row < table.rowCount(); ++row) {
    CHECK(scoresOf(ranking)[row] == near(against8[row] / 42.0));
    CHECK(scoresOf(ranker.rank(caseOf(table, 1), kNone))[row] == near(against2[row] / 14.0));
  }
}

TEST_CASE("rankings, their tops and their decisions follow the definitions") {
  Random random(1);
  Index checked = 0;
  for (Index round = 0; round < 500; ++round) {
    const Table table = randomTable(random, kMixed);
    RankSettings settings = anySettings(random);
    if (settings.aggregate == Aggregate::owa) settings.aggregate = Aggregate::sugeno;
    if (settings.distances == DistanceKind::learned) settings.distances = DistanceKind::tree;
    const bool binned = settings.measure.kind == MeasureKind::information &&
                        std::ranges::count(table.columns, Scale::numeric, &Column::scale) > 0;
    if (binned || settings.measure.kind == MeasureKind::relevance) {
      settings.measure.kind = MeasureKind::typed;
      if (table.columns.size() > 2)
        settings.measure.capacity = {{{0}, 0.3}, {{2}, 0.1}, {{0, 1}, 0.8}, {{1, 2}, 0.5}};
    }
    const Dataset data(table);
    if (!canRank(data, settings)) continue;
    ++checked;
    CAPTURE(round);
    Ranker ranker(data, settings);
    for (const Index top : {1U, 0U, 3U, kNone})
      checkAgainstReference(table, ranker, settings, randomCase(random, table), top);
  }
  CHECK(checked > 300);
}

TEST_CASE("tables of more than 64 attributes, or of very many values, rank as defined") {
  Random random(2);
  struct Size {
    Index columns, values;
    Scale scale;
  };
  for (const auto [columns, values, scale] :
       {Size{70, 3, Scale::nominal}, Size{26, 2, Scale::nominal}, Size{3, 300, Scale::numeric}}) {
    std::vector<Indices> rows(60, Indices(columns + 1));
    for (Indices& row : rows) {
      for (Index& cell : row) cell = random.below(3) == 0 ? 1 : random.below(values);
      row.back() %= 3;
    }
    const Table table = tableOf(rows, scale);
    const Dataset data(table);
    Ranker ranker(data, {});
    for (const Index top : {1U, 5U, 1U, kNone})
      checkAgainstReference(table, ranker, {}, randomCase(random, table), top);
  }
}

TEST_CASE("under any settings the top is the start of the full ranking, and each score is explained") {
  Random random(3);
  for (Index round = 0; round < 400; ++round) {
    const Table table =
        randomTable(random, {.maxRows = 120, .maxColumns = 7, .maxValues = 6, .ordered = true});
    const RankSettings settings = anySettings(random);
    const Dataset data(table);
    if (!canRank(data, settings)) continue;
    CAPTURE(round);
    Ranker ranker(data, settings);
    const Case newCase = randomCase(random, table);
    const Answer verdict = ranker.decide(newCase);
    const Ranking top = ranker.rank(newCase, 1 + random.below(6));
    const Ranking full = Ranker(data, settings).rank(newCase, kNone);
    REQUIRE(std::equal(top.standings.rows.begin(), top.standings.rows.end(), full.standings.rows.begin()));
    REQUIRE(top.open == full.open);
    REQUIRE(winnersOf(verdict) == winnersOf(full.answer));

    const Index row = random.below(table.rowCount());
    const Explanation explained = ranker.explain(newCase, row);
    REQUIRE(explained.score == near(scoresOf(full)[row]));
    if (settings.aggregate == Aggregate::topsis) continue;
    REQUIRE(explained.score >= explained.degrees.front() - 1e-12);
    REQUIRE(explained.score <= explained.degrees.back() + 1e-12);
    double total = 0;
    for (const double term : explained.terms)
      total = settings.aggregate == Aggregate::sugeno ? std::max(total, term) : total + term;
    REQUIRE(total == near(explained.score));
  }
}

TEST_CASE("row order, counts, value names and units change no result") {
  Random random(4);
  for (Index round = 0; round < 400; ++round) {
    const Table table = randomTable(random, kMixed);
    RankSettings settings = anySettings(random);
    if (settings.distances == DistanceKind::raw) settings.distances = DistanceKind::learned;
    const Dataset data(table);
    if (!canRank(data, settings)) continue;
    CAPTURE(round);
    Case newCase = randomCase(random, table);
    const Ranking before = makeRanker(data, settings)->rank(newCase, kNone);
    const Table other = restated(table, newCase, random, std::array{1.8, 1e-200, 1e200}[round % 3]);
    const Dataset otherData(other);
    const Ranking after = makeRanker(otherData, settings)->rank(newCase, kNone);
    REQUIRE(after.answer.decision == before.answer.decision);
    REQUIRE(after.answer.tied == before.answer.tied);
    REQUIRE(after.voteCounts == before.voteCounts);
    Index next = 0;
    for (Index at = 0; at < table.rowCount(); next += table.counts[before.standings.rows[at++]]) {
      REQUIRE(after.standings.scores[next] == near(before.standings.scores[at]));
      REQUIRE(after.standings.places[next] == before.standings.places[at]);
    }
  }
}

TEST_CASE("OWA runs from the worst degree through the mean to the best") {
  const Table table = hiringTable();
  const Dataset data(table);
  RankSettings settings;
  settings.aggregate = Aggregate::owa;
  const auto scoreAt = [&](double orness) {
    settings.orness = orness;
    return Ranker(data, settings).explain({{3, 3}, {3, 3}, {0, 0}, {1, 1}}, 0).score;
  };
  CHECK(scoreAt(0) == near(1.0 / 3));
  CHECK(scoreAt(0.5) == near((1.0 / 3 + 1.0 / 3 + 0.5 + 1) / 4));
  CHECK(scoreAt(1) == near(1));
}

TEST_CASE("the largest numbers give scores, not NaN") {
  Table table = tableOf({{0, 0}, {1, 1}, {2, 1}}, Scale::numeric);
  table.columns[0].numbers = {-1.7e308, 1e-300, 1.7e308};
  const Dataset data(table);
  RankSettings settings;
  for (Index kind = 0; kind < 15; ++kind) {
    settings.aggregate = static_cast<Aggregate>(kind % 5);
    settings.distances = static_cast<DistanceKind>(kind / 5);
    const Standings standings = Ranker(data, settings).rank(caseOf(table, 2), kNone).standings;
    CHECK(standings.rows.front() == 2);
    for (const double score : standings.scores) CHECK((score >= 0 && score <= 1));
  }
}

}  // namespace roughcut::testing
