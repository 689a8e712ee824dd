#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>

#include "core/list/model.hpp"
#include "core/list/testing.hpp"
#include "tests/core/tables.hpp"

namespace roughcut::testing {
namespace {

constexpr Shape kAnyShape{.maxRows = 30, .ordered = true, .conditionTrees = true, .lattices = true};

RuleSet listOf(const Table& table, const ListSettings& settings = {}) {
  TrainingSet data(table);
  return *fit(data, settings, {})->rules();
}

std::vector<WrittenRule> written(const RuleSet& list) {
  std::vector<WrittenRule> rules;
  rules.reserve(list.rules.size());
  for (const Rule& rule : list.rules) rules.push_back({rule.conditions, rule.decision});
  return rules;
}

/// Decision 1 where a = 0 and b = 1, else 2 where c = 2, else 0. Column d is noise, and so is one label in
/// `noise`.
Table plantedTable(Index rowCount, Index noise) {
  Random random(7);
  std::vector<Indices> rows(rowCount);
  for (Indices& row : rows) {
    row = {random.below(3), random.below(3), random.below(3), random.below(3)};
    const Index otherwise = row[2] == 2 ? 2 : 0;
    const Index planted = row[0] == 0 && row[1] == 1 ? 1 : otherwise;
    row.push_back(random.below(noise) == 0 ? random.below(3) : planted);
  }
  return tableOf(rows);
}

TEST_CASE("a list finds planted rules through noise, and nothing else") {
  const RuleSet list = listOf(plantedTable(600, 8));
  REQUIRE(list.size() == 3);
  const Table clean = plantedTable(200, kNone);
  for (Index row = 0; row < clean.rowCount(); ++row)
    CHECK(list.rules[firstMatch(list, clean, caseOf(clean, row))].decision == clean.decisions[row]);
}

TEST_CASE("a list's figures count the rows that reach each rule, and its shares sum to 1") {
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    const Table table = randomTable(random, kAnyShape);
    TrainingSet data(table);
    ListSettings settings;
    settings.levels.search = true;
    settings.levels.apart = round % 2 == 0;
    const auto model = fit(data, settings, {});
    const RuleSet& list = *model->rules();
    REQUIRE(list.rules.back().conditions.empty());
    std::vector<Count> support(list.size());
    for (Index row = 0; row < table.rowCount(); ++row) {
      const Answer answer = model->decide(caseOf(table, row));
      CHECK(std::accumulate(answer.shares.begin(), answer.shares.end(), 0.0) == doctest::Approx(1));
      if (table.tree.isUnder(table.decisions[row], answer.decision))
        support[answer.evidence[0].source] += data.rowCounts()[row];
    }
    for (Index place = 0; place < list.size(); ++place) CHECK(list.rules[place].support == support[place]);
  }
}

TEST_CASE(
    "a list depends neither on the order of the rows, nor on whether equal rows are counted or repeated") {
  Random random(2);
  for (int round = 0; round < 15; ++round) {
    Table table = randomTable(random, kAnyShape);
    for (Count& count : table.counts) count *= 3;
    Table repeated = table;
    for (Index row = 0; row < table.rowCount(); ++row) {
      for (; repeated.counts[row] > 1; --repeated.counts[row]) {
        for (Column& column : repeated.columns) column.codes.push_back(column.codes[row]);
        repeated.decisions.push_back(table.decisions[row]);
        repeated.counts.push_back(1);
      }
    }
    CHECK(written(listOf(table)) == written(listOf(shuffled(repeated, random))));
  }
}

TEST_CASE("a learned rule's decision has the greatest share, however little the list is trusted") {
  Random random(3);
  for (int round = 0; round < 60; ++round) {
    // Decision 1 is rare, and only just the commoner where a = 0.
    std::vector<Indices> rows(150);
    for (Indices& row : rows) {
      row = {random.below(5), random.below(4), random.below(4), random.below(4)};
      row.push_back(random.below(100) < (row[0] == 0 ? 55U : 15U) ? 1 : 0);
    }
    const Table table = tableOf(rows);
    TrainingSet data(table);
    const auto model = fit(data, ListSettings{}, {});
    for (Index place = 0; place < model->rules()->size(); ++place) {
      const Answer answer = answerOfRule(*model, place);
      CHECK(answer.shares[answer.decision == data.classConcept(0) ? 0 : 1] >= 0.5);
    }
  }
}

TEST_CASE("a threshold is the shortest number that splits the rows alike") {
  Table table = tableOf({{0, 0}, {1, 0}, {2, 1}, {3, 1}}, Scale::numeric);
  table.columns[0].thresholds = true;
  table.counts.assign(4, 20);
  const auto thresholdBetween = [&](double low, double high) {
    table.columns[0].numbers = {low - 1, low, high, high + 1};
    return listOf(table).rules[0].conditions.at(0).threshold;
  };
  CHECK(thresholdBetween(1.93, 2.41) == 2);
  CHECK(thresholdBetween(0.1234, 0.1391) == 0.13);
  CHECK(thresholdBetween(4990, 5730) == 5000);
  CHECK(thresholdBetween(-7.25, -6.99) == -7);
  CHECK(thresholdBetween(20, 21) == 20);
}

TEST_CASE("written rules are the list, and pinned ones are learned around") {
  const Table table = plantedTable(600, 8);
  const WrittenRule policy{{{3, Op::equal, 0}}, 2, true};
  ListSettings settings;
  settings.rules = {policy, {{{3, Op::equal, 1}}, 3}};
  const RuleSet fixed = listOf(table, settings);
  REQUIRE(fixed.size() == 3);
  CHECK(fixed.rules[2].decision == 1);

  settings.relearn = true;
  const RuleSet around = listOf(table, settings);
  CHECK(around.rules[0].conditions == policy.conditions);
  CHECK(around.rules[0].decision == policy.decision);
  CHECK(around.rules[0].support == fixed.rules[0].support);
  CHECK(around.size() == 4);
  CHECK(around.covered > fixed.covered + 0.2);

  settings.maxRules = 1;
  CHECK(listOf(table, settings).size() == 2);
}

TEST_CASE("the search stops above siblings that the list cannot tell apart") {
  Table table = tableOf({{0, 0}, {1, 1}, {1, 2}});
  table.tree = Hierarchy({{}, {0}, {0}, {2}, {2}});
  table.decisions = {1, 3, 4};
  table.counts = {40, 30, 20};
  ListSettings settings;
  settings.levels.search = true;
  const RuleSet list = listOf(table, settings);
  CHECK(list.concepts == Indices{1, 2});
  CHECK(list.covered == 1);
  CHECK(list.steps.back().axiom == 3);
  CHECK(list.steps.back().lacksRule(4));

  table.counts = {40, 60, 1};
  CHECK(listOf(table, settings).concepts == Indices{1, 3, 4});
}

TEST_CASE("the test of each length is the cross-validation of that maxRules") {
  const Table table = plantedTable(120, 5);
  const Dataset data(table);
  const std::vector<Fold> folds = stratifiedFolds(data, 3, 1);
  const ListTest test = testList(data, {}, listOf(table), folds);
  REQUIRE(test.lengths.size() >= 3);
  CHECK(test.tested == data.total());
  for (const auto& [rules, accuracy] : test.lengths) {
    ListSettings settings;
    if (rules < test.lengths.back().rules) settings.maxRules = rules;
    double right = 0;
    for (const Fold& fold : folds) {
      TrainingSet training(table, countsWithout(data, fold));
      const auto model = fit(training, settings, {});
      CHECK(model->rules()->size() <= settings.maxRules);
      for (const Index row : fold.rows)
        right += model->decide(caseOf(table, row)).decision == table.decisions[row] ? 1 : 0;
    }
    CHECK(accuracy == right / data.total());
    CHECK(testList(data, settings, listOf(table, settings), folds).accuracy == accuracy);
  }
}

}  // namespace
}  // namespace roughcut::testing
