#include "core/covering/covering.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <set>

#include "core/covering/specialisations.hpp"
#include "core/rules/simplify.hpp"
#include "tests/core/tables.hpp"

using namespace roughcut;
using namespace roughcut::testing;

namespace {

using Learn = ConceptRules (*)(const Target&, Progress);

/// Calls `check` with each populated concept of random tables of every kind.
template <class Check>
void forTargets(const RuleSettings& settings, Index maxRows, Index maxColumns, Check check) {
  Random random(11);
  for (int round = 0; round < 120; ++round) {
    const Table table = randomTable(random, {.maxRows = maxRows,
                                             .maxColumns = maxColumns,
                                             .maxValues = round % 4 == 0 ? 60U : 4U,
                                             .ordered = true,
                                             .conditionTrees = round % 3 == 0,
                                             .lattices = true});
    const Dataset data(table);
    Literals literals(data);
    for (Index node = 1; node < table.tree.size(); ++node) {
      const Target target(literals, settings, data.itemsUnder(node));
      CAPTURE(round);
      if (target.total > 0) check(target);
    }
  }
}

Bitset both(Bitset items, const Bitset& others) { return items &= others; }

/// How many of the rules each item meets.
Indices coversOf(const Target& target, const std::vector<MinedRule>& rules) {
  Indices covers(target.data.size());
  for (const MinedRule& rule : rules)
    target.literals.matching(rule.literals).forEach([&](Index item) { ++covers[item]; });
  return covers;
}

/// LEM2's inner loop, counting every literal at every step.
Indices plainComplex(const Target& target, Bitset goal) {
  const Literals& literals = target.literals;
  std::set<Index> ids;
  for (Bitset outside = target.negatives; !outside.none();) {
    Index best = kNone;
    std::pair<Count, Count> bestMerit;
    for (Index id = 0; id < literals.size(); ++id) {
      const std::pair merit(target.data.total(both(goal, literals.items(id))),
                            kNone - target.data.total(literals.items(id)));
      if (outside.isSubsetOf(literals.items(id)) || merit <= bestMerit) continue;
      best = id;
      bestMerit = merit;
    }
    ids.erase(ids.lower_bound(literals.chainOf(best).weakest), ids.lower_bound(best));
    ids.insert(best);
    goal &= literals.items(best);
    outside &= literals.items(best);
  }
  return {ids.begin(), ids.end()};
}

double laplace(const Target& target, const Indices& ids) {
  const Bitset matched = target.literals.matching(ids);
  return (target.data.total(both(matched, target.positives)) + 1.0) /
         (target.data.total(matched) + target.data.classCount());
}

Table noisyTable(Index rowCount, Index firstColumnValues) {
  Random random(12);
  std::vector<Indices> rows(rowCount, Indices(9));
  for (Indices& row : rows) {
    std::ranges::generate(row, [&] { return random.below(3); });
    row.front() = random.below(firstColumnValues);
  }
  return tableOf(rows);
}

void checkAgainstPlainLem2(const Target& target) {
  std::set<Indices> plain;
  Simplifier simplifier(target);
  for (Bitset goal = target.literals.lower(target.positives); !goal.none();) {
    Indices ids = plainComplex(target, goal);
    simplifier.simplify(ids);
    goal -= target.literals.matching(ids);
    plain.insert(target.measure(ids).literals);
  }
  for (const MinedRule& rule : learnLem2(target).rules) CHECK(plain.contains(rule.literals));
}

}  // namespace

TEST_CASE("LEM2 finds the rules that counting every literal at every step finds") {
  forTargets({}, 90, 5, checkAgainstPlainLem2);
  const Table manyValues = noisyTable(250, 1500);
  const Dataset data(manyValues);
  Literals literals(data);
  checkAgainstPlainLem2({literals, {}, data.itemsUnder(1)});
}

TEST_CASE("LEM2 and AQ cover exactly the approximation, and each of their rules is needed") {
  const auto checkCover = [](const Target& target, Learn learn, const Bitset& approximation) {
    const std::vector<MinedRule> rules = learn(target, {}).rules;
    const Indices covers = coversOf(target, rules);
    Bitset covered(target.data.size());
    for (const MinedRule& rule : rules) {
      const Bitset matched = target.literals.matching(rule.literals);
      covered |= matched;
      CHECK(std::ranges::any_of(matched.members(), [&](Index item) { return covers[item] == 1; }));
    }
    CHECK(covered == approximation);
  };
  forTargets({}, 90, 5, [&](const Target& target) {
    for (const Learn learn : {learnLem2, learnAq})
      checkCover(target, learn, target.literals.lower(target.positives));
  });
  RuleSettings possible;
  possible.possible = true;
  possible.minAccuracy = 0;
  forTargets(possible, 90, 3, [&](const Target& target) {
    checkCover(target, learnLem2, target.literals.upper(target.positives));
  });
}

TEST_CASE("AQ covers each item as often as asked, where there are that many rules") {
  const Table table = tableOf({{0, 0, 0, 0}, {1, 1, 1, 1}});
  const Dataset data(table);
  Literals literals(data);
  RuleSettings settings;
  for (settings.timesCovered = 1; settings.timesCovered <= 4; ++settings.timesCovered)
    CHECK(learnAq({literals, settings, data.itemsUnder(1)}).rules.size() ==
          std::min(settings.timesCovered, Index{3}));
}

TEST_CASE("the counts of a conjunction's specialisations stay right as the goal shrinks") {
  Random random(13);
  forTargets({}, 300, 4, [&](const Target& target) {
    const Literals& literals = target.literals;
    Bitset goal = target.positives;
    SpecialisationCache cache(target, goal);
    for (int rule = 0; rule < 3; ++rule) {
      const Specialisations* node = &cache.restart(goal);
      for (int depth = 0; depth < 3; ++depth) {
        Indices options;
        std::vector<Count> goalCounts;
        std::vector<Count> outsideCounts;
        const Bitset inside = both(literals.matching(node->ids), goal);
        const Bitset outside = both(literals.matching(node->ids), target.negatives);
        for (Index id = 0; id < literals.size(); ++id) {
          if (!inside.intersects(literals.items(id)) || outside.isSubsetOf(literals.items(id))) continue;
          options.push_back(id);
          goalCounts.push_back(target.data.total(both(inside, literals.items(id))));
          outsideCounts.push_back(target.data.total(both(outside, literals.items(id))));
        }
        REQUIRE(node->options == options);
        CHECK(node->goalCounts == goalCounts);
        CHECK(node->outsideCounts == outsideCounts);
        if (options.empty()) break;
        Indices ids = node->ids;
        ids.insert(std::ranges::lower_bound(ids, options.front()), options.front());
        node = &cache.child(*node, options.front(), ids);
      }
      for (const Index item : goal.members()) {
        if (random.below(3) == 0) goal.reset(item);
      }
    }
  });
}

TEST_CASE("with a wide beam, CN2's first rule has the best Laplace estimate of any") {
  RuleSettings settings;
  settings.minAccuracy = 0;
  settings.beam = 100;
  Random random(14);
  for (int round = 0; round < 200; ++round) {
    const Table table = randomTable(random, {.maxRows = 30, .maxColumns = 3});
    const Dataset data(table);
    Literals literals(data);
    const Target target(literals, settings, data.itemsUnder(data.classConcept(0)));
    double best = 0;
    for (Word set = 0; set < Word{1} << literals.size(); ++set) {
      Indices ids;
      forEachBit(set, 0, [&](Index id) { ids.push_back(id); });
      if (ids.size() <= 3 && target.measure(ids).accuracy > static_cast<double>(target.total) / data.total())
        best = std::max(best, laplace(target, ids));
    }
    const std::vector<MinedRule> rules = learnCn2(target).rules;
    CAPTURE(round);
    if (!target.negatives.none())
      CHECK((rules.empty() ? 0 : laplace(target, rules.front().literals)) == doctest::Approx(best));
  }
}

TEST_CASE("CN2 keeps a rule only if its likelihood ratio reaches the significance") {
  Table table = tableOf({{0, 0}, {0, 1}, {1, 0}, {1, 1}});
  table.counts = {9, 1, 1, 9};
  const Dataset data(table);
  Literals literals(data);
  const double statistic = 2 * (9 * std::log(9 / 5.0) + std::log(1 / 5.0));
  RuleSettings settings;
  settings.minAccuracy = 0;
  settings.significance = statistic - 0.01;
  CHECK(learnCn2({literals, settings, data.itemsUnder(1)}).rules.size() == 1);
  settings.significance = statistic + 0.01;
  CHECK(learnCn2({literals, settings, data.itemsUnder(1)}).rules.empty());
}

TEST_CASE("a covering that the budget ends says so, and its rules are still certain") {
  const Table table = noisyTable(600, 3);
  const Dataset data(table);
  Literals literals(data);
  RuleSettings hurried;
  hurried.effort = 1e-6;
  for (const Learn learn : {learnLem2, learnCn2, learnAq}) {
    const ConceptRules whole = learn({literals, {}, data.itemsUnder(1)}, {});
    const ConceptRules part = learn({literals, hurried, data.itemsUnder(1)}, {});
    CHECK(whole.exact);
    CHECK_FALSE(part.exact);
    CHECK_FALSE(part.rules.empty());
    for (const MinedRule& rule : part.rules) CHECK(rule.accuracy == 1);
  }
}
