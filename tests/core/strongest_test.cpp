#include "core/strongest/strongest.hpp"

#include <doctest/doctest.h>

#include "core/voting/cover.hpp"
#include "core/voting/miner.hpp"
#include "tests/core/plain_rules.hpp"
#include "tests/core/tables.hpp"

using namespace roughcut;
using namespace roughcut::testing;

namespace {

RuleSettings randomSettings(Random& random, bool certain) {
  RuleSettings settings;
  settings.candidates = random.below(4) == 0 ? Candidates::shortest : Candidates::all;
  settings.index = random.below(4) == 0 ? StrengthIndex::sum : StrengthIndex::mean;
  settings.minSupport = random.below(2) == 0 ? 1 : 1 + random.below(5);
  settings.minAccuracy = certain ? 1 : 0.5 + 0.05 * random.below(10);
  return settings;
}

void checkAgainstBruteForce(std::uint32_t seed, int rounds, const Shape& shape, bool certain) {
  Random random(seed);
  for (int round = 0; round < rounds; ++round) {
    CAPTURE(round);
    const Table table = randomTable(random, shape);
    const RuleSettings settings = randomSettings(random, certain);
    const Dataset data(table);
    Literals literals(data);
    const PlainRules plain(literals, settings);
    Miner miner(literals, settings);
    for (Index node = 1; node < table.tree.size(); ++node) {
      REQUIRE(miner.rulesOf(node).exact);
      REQUIRE(conditionsOf(miner.rulesOf(node).rules) == plain.rulesOf(node));
    }

    const Index row = random.below(table.rowCount());
    const Index node = table.decisions[row];
    const std::vector<MinedRule> expected = plain.valueReducts(row, node);
    const Index limit = 1 + random.below(6);
    const ValueReducts found = valueReducts(miner.target(node), data.itemOf(row), limit, {});
    REQUIRE(found.rules.size() == std::min<std::size_t>(limit, expected.size()));
    REQUIRE(found.complete == (expected.size() <= limit));
    for (std::size_t at = 0; at < found.rules.size(); ++at)
      REQUIRE(found.rules[at].literals == expected[at].literals);
  }
}

}  // namespace

TEST_CASE("the strongest rules and a row's value reducts are those that brute force finds") {
  const Shape mixed{
      .maxColumns = 3, .maxValues = 4, .ordered = true, .conditionTrees = true, .lattices = true};
  SUBCASE("on nominal columns") { checkAgainstBruteForce(1, 500, {.maxRows = 20, .maxColumns = 6}, true); }
  SUBCASE("on more rows than a word holds") {
    checkAgainstBruteForce(2, 25, {.maxRows = 200, .maxColumns = 6}, true);
  }
  SUBCASE("with thresholds and concepts") { checkAgainstBruteForce(3, 300, mixed, true); }
  SUBCASE("below an accuracy of 1") {
    checkAgainstBruteForce(4, 500, {.maxRows = 20, .maxColumns = 5}, false);
  }
  SUBCASE("below an accuracy of 1, with thresholds and concepts") {
    checkAgainstBruteForce(5, 300, mixed, false);
  }
}

TEST_CASE("a search that its budget ends says so, and its settled rules are those of a whole search") {
  Random random(6);
  int cutShort = 0;
  int partlySettled = 0;
  for (int round = 0; round < 20; ++round) {
    const Table table =
        randomTable(random, {.maxRows = 150, .maxColumns = 12, .weights = false, .ordered = true});
    const Dataset data(table);
    Literals literals(data);
    RuleSettings settings;
    settings.effort = 2e-5;
    Miner miner(literals, settings);
    const ConceptRules& learned = miner.rulesOf(table.decisions[0]);
    cutShort += learned.exact ? 0 : 1;
    if (learned.exact || learned.settledSupport == kNone) continue;
    ++partlySettled;
    RuleSettings above;
    above.minSupport = learned.settledSupport;
    const Index node = table.decisions[0];
    Miner whole(literals, above);
    const auto wide = sift(literals, learned.rules, {above.minSupport}, data.itemsUnder(node)).rules;
    REQUIRE(conditionsOf(wide) == conditionsOf(whole.rulesOf(node).rules));
  }
  CHECK(cutShort > 5);
  CHECK(partlySettled > 2);
}

TEST_CASE("a rule may need more than 64 conditions") {
  constexpr Index kWidth = 70;
  std::vector<Indices> rows(kWidth + 1, Indices(kWidth + 1));
  for (Index row = 0; row < kWidth; ++row) rows[row][row] = rows[row].back() = 1;
  const Table table = tableOf(rows);
  const Dataset data(table);
  Literals literals(data);
  Miner miner(literals, {});
  REQUIRE(miner.rulesOf(1).rules.size() == 1);
  CHECK(miner.rulesOf(1).rules[0].literals.size() == kWidth);
  CHECK(miner.rulesOf(2).rules.size() == kWidth);
}
