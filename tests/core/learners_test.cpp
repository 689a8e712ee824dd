// What must hold for every learner of voting rules. A new learner needs only its place in this list.

#include <doctest/doctest.h>

#include <array>
#include <tuple>

#include "core/voting/cover.hpp"
#include "core/voting/voting.hpp"
#include "tests/core/plain_rules.hpp"
#include "tests/core/tables.hpp"

using namespace roughcut;
using namespace roughcut::testing;

namespace {

constexpr std::array kLearners{Learner::strength, Learner::lem2, Learner::cn2, Learner::aq};

template <class Check>
void forEveryLearner(Check check) {
  Random random(1);
  for (int round = 0; round < 120; ++round) {
    const Table table = randomTable(random, {.maxRows = 40,
                                             .maxColumns = 5,
                                             .maxValues = 4,
                                             .ordered = round % 2 == 0,
                                             .conditionTrees = round % 3 == 0});
    for (const Learner learner : kLearners) {
      CAPTURE(round);
      CAPTURE(static_cast<int>(learner));
      RuleSettings settings;
      settings.learner = learner;
      check(table, settings, random);
    }
  }
}

/// The rules of a level search, free of row and item numbers.
auto searched(const Table& table, const RuleSettings& settings) {
  TrainingSet data(table);
  const RuleSet set = *fit(data, {.rules = settings, .levels = {.search = true}}, {})->rules();
  std::vector<std::tuple<Index, std::vector<Literal>, Count>> rules;
  rules.reserve(set.size());
  for (Index place = 0; place < set.size(); ++place) {
    rules.emplace_back(set.at(place).decision, set.at(place).conditions, set.at(place).support);
  }
  return rules;
}

Table withoutCounts(const Table& table) {
  Table repeated = table;
  for (Index row = 0; row < table.rowCount(); ++row) {
    for (; repeated.counts[row] > 1; --repeated.counts[row]) {
      for (Column& column : repeated.columns) column.codes.push_back(column.codes[row]);
      repeated.decisions.push_back(table.decisions[row]);
      repeated.counts.push_back(1);
    }
  }
  return repeated;
}

}  // namespace

TEST_CASE("every learner's rules are distinct, are what they claim, and reach the thresholds") {
  forEveryLearner([](const Table& table, RuleSettings settings, Random& random) {
    settings.minSupport = 1 + random.below(3);
    settings.minAccuracy = random.below(2) == 0 ? 1 : 0.7;
    settings.effort = random.below(2) == 0 ? 1 : 1e-7 * random.below(3);
    const Dataset data(table);
    Literals literals(data);
    const PlainRules plain(literals, settings);
    Miner miner(literals, settings);
    for (Index node = 1; node < table.tree.size(); ++node) {
      const std::vector<MinedRule>& rules = miner.rulesOf(node).rules;
      REQUIRE(conditionsOf(rules).size() == rules.size());
      for (const MinedRule& rule : rules) {
        const MinedRule measured = plain.measure(rule.literals, node);
        REQUIRE(rule.support == measured.support);
        REQUIRE(rule.accuracy == doctest::Approx(measured.accuracy));
        REQUIRE(rule.coverage == doctest::Approx(measured.coverage));
        REQUIRE(rule.strength == doctest::Approx(measured.strength));
        REQUIRE(rule.support >= settings.minSupport);
        REQUIRE(rule.accuracy >= settings.minAccuracy - 1e-9);
        REQUIRE((rule.accuracy == 1 || rule.accuracy > plain.measure({}, node).accuracy));
        REQUIRE(plain.meets(data.rowsOf(rule.item).front(), rule.literals));
        if (settings.minAccuracy == 1 && settings.effort == 1) REQUIRE(plain.minimal(rule.literals, node));
      }
    }
  });
}

TEST_CASE("every learner's certain rules decide the rows that they cover rightly") {
  forEveryLearner([](const Table& table, const RuleSettings& settings, Random&) {
    TrainingSet data(table);
    const Literals literals(data);
    const auto model = fit(data, {.rules = settings, .levels = {.depth = 1}}, {});
    const RuleSet& set = *model->rules();
    for (Index row = 0; row < table.rowCount(); ++row) {
      const Answer answer = model->decide(caseOf(table, row));
      const auto certain = [&](Index node) {
        return literals.lower(data.itemsUnder(node)).test(data.itemOf(row));
      };
      if (answer.basis == Answer::Basis::rules)
        REQUIRE(table.tree.isUnder(table.decisions[row], answer.decision));
      // CN2 alone may stop before it has covered the lower approximation.
      if (settings.learner != Learner::cn2)
        REQUIRE((answer.basis == Answer::Basis::rules) == std::ranges::any_of(set.concepts, certain));
    }
  });
}

TEST_CASE("however small the budget, every learner gives each row of the lower approximation a rule") {
  forEveryLearner([](const Table& table, RuleSettings settings, Random& random) {
    settings.effort = 1e-8 * random.below(3);
    const Dataset data(table);
    Literals literals(data);
    Miner miner(literals, settings);
    for (Index node = 1; node < table.tree.size(); ++node) {
      const ConceptRules& learned = miner.rulesOf(node);
      if (settings.learner == Learner::cn2 && learned.exact) continue;
      const Bitset items = data.itemsUnder(node);
      REQUIRE(sift(literals, learned.rules, {}, items).items == literals.lower(items));
    }
  });
}

TEST_CASE("rules on a column of very many values cover their rows and decide them, within any budget") {
  Random random(2);
  std::vector<Indices> rows(1500);
  for (Index row = 0; row < rows.size(); ++row) rows[row] = {row % 500, row / 500, random.below(3)};
  const Table table = tableOf(rows);
  for (const Learner learner : kLearners) {
    for (const double effort : {0.0, 1e-4}) {
      TrainingSet data(table);
      VotingSettings settings;
      settings.rules.learner = learner;
      settings.rules.effort = effort;
      const auto model = fit(data, settings, {});
      REQUIRE(model->rules()->covered == 1);
      for (Index row = 0; row < table.rowCount(); ++row) {
        const Answer answer = model->decide(caseOf(table, row));
        REQUIRE(answer.basis == Answer::Basis::rules);
        REQUIRE(answer.decision == table.decisions[row]);
      }
    }
  }
}

TEST_CASE("no learner's rules change when rows are shuffled, or repeated in place of a count") {
  forEveryLearner([](const Table& table, const RuleSettings& settings, Random& random) {
    const auto expected = searched(table, settings);
    REQUIRE(searched(shuffled(table, random), settings) == expected);
    REQUIRE(searched(withoutCounts(table), settings) == expected);
  });
}
