#include "core/decide/validation.hpp"

#include <doctest/doctest.h>

#include "core/decide/folds.hpp"
#include "tests/core/tables.hpp"

using namespace roughcut;
using namespace roughcut::testing;

namespace {

std::vector<Method> someMethods() {
  std::vector<Method> methods(8);
  methods[1].ranking.tune = true;
  for (Index at = 2; at < 6; ++at) {
    methods[at].kind = Method::Kind::rules;
    methods[at].rules.learner = static_cast<Learner>(at - 2);
  }
  methods[6].kind = methods[7].kind = Method::Kind::levels;
  methods[6].shapleyWeights = methods[7].suggest = true;
  return methods;
}

Evaluation crossValidate(const Dataset& data, const Method& method, Index foldCount) {
  const Indices folds = stratifiedFolds(data, foldCount, 1);
  std::vector<FoldResult> results;
  results.reserve(foldCount);
  for (Index fold = 0; fold < foldCount; ++fold) results.push_back(testFold(data, method, folds, fold));
  return evaluate(data, results);
}

/// Three columns of numbers, with a decision that is either a coin or the side of a threshold.
Table numbersTable(Random& random, bool coin) {
  std::vector<Indices> rows(240);
  for (Indices& row : rows) {
    row = {random.below(100), random.below(100), random.below(100)};
    row.push_back(coin ? random.below(2) : row[0] / 50);
  }
  return tableOf(rows, Scale::numeric);
}

}  // namespace

TEST_CASE("every method learns a plain pattern, and scores at chance on shuffled decisions") {
  Random random(1);
  const Table pattern = numbersTable(random, false);
  const Table noise = numbersTable(random, true);
  for (const Method& method : someMethods()) {
    CHECK(crossValidate(Dataset(pattern), method, 3).accuracy > 0.85);
    CHECK(std::abs(crossValidate(Dataset(noise), method, 3).accuracy - 0.5) < 0.1);
  }
}

TEST_CASE("a fold's answers do not depend on its rows' decisions") {
  Random random(2);
  Table table = numbersTable(random, true);
  const Indices folds = stratifiedFolds(Dataset(table), 3, 1);
  for (const Method& method : someMethods()) {
    const FoldResult before = testFold(Dataset(table), method, folds, 0);
    for (const Index row : before.rows) table.decisions[row] = 1 + random.below(2);
    CHECK(testFold(Dataset(table), method, folds, 0).answers == before.answers);
  }
}

TEST_CASE("stratified folds spread each class evenly, and a sample tests fewer of them") {
  Random random(3);
  const Table table = numbersTable(random, true);
  const Dataset data(table);
  const Indices folds = stratifiedFolds(data, 7, 5);
  for (Index node = 1; node <= 2; ++node) {
    Indices sizes(7);
    for (Index row = 0; row < table.rowCount(); ++row)
      sizes[folds[row]] += table.decisions[row] == node ? 1 : 0;
    CHECK(std::ranges::max(sizes) - std::ranges::min(sizes) <= 1);
  }
  CHECK(stratifiedFolds(data, 7, 6) != folds);
  CHECK(sampledFolds(data, 10, 1, 72).tested == 3);
  CHECK(testRows(data, sampledFolds(data, 10, 1, 12).ofRow, 0).size() == 12);
}

TEST_CASE("the scores of a worked example") {
  // ANY > 1 > {3, 4}, and ANY > 2.
  Table table = tableOf({{0, 2}, {1, 3}, {2, 1}, {3, 1}});
  table.tree = Hierarchy({{}, {0}, {0}, {1}, {1}});
  table.counts = {1, 1, 1, 3};
  const Evaluation scored = evaluate(Dataset(table), {{{0, 1, 2, 3}, {1, 3, 3, 2}, 2, 0, true, {}}});
  CHECK(scored.accuracy == doctest::Approx(3.0 / 6));
  CHECK(scored.balancedAccuracy == doctest::Approx(0.75 / 3));
  CHECK(scored.baseline == doctest::Approx(4.0 / 6));
  CHECK(scored.hierarchical.precision == doctest::Approx(5.0 / 8));
  CHECK(scored.hierarchical.recall == doctest::Approx(5.0 / 8));
  CHECK(scored.hierarchical.rightAtLevel == doctest::Approx(4.0 / 6));
  CHECK(scored.hierarchical.meanDepth == doctest::Approx(8.0 / 6));
  CHECK(scored.confusion.size() == 4);
}
