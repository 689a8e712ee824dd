#include <doctest/doctest.h>

#include "core/decide/evaluation.hpp"
#include "tests/core/tables.hpp"

using namespace roughcut;
using namespace roughcut::testing;

namespace {

std::vector<Method> someMethods() {
  RankSettings tuned;
  tuned.tune = true;
  std::vector<Method> methods{RankSettings(), tuned,
                              VotingSettings{.levels = {.search = true}, .shapleyWeights = true},
                              VotingSettings{.levels = {.search = true}, .tune = true}};
  for (const Learner learner : {Learner::strength, Learner::lem2, Learner::cn2, Learner::aq}) {
    VotingSettings voting;
    voting.rules.learner = learner;
    methods.emplace_back(voting);
  }
  return methods;
}

Evaluation crossValidate(const Table& table, const Test& test) {
  TrainingSet data(table);
  std::vector<Tested> results;
  for (const Fold& fold : stratifiedFolds(data, 3, 1)) results.push_back(testFold(data, test, fold));
  return evaluate(table, test, results);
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

TEST_CASE(
    "every method learns a plain pattern, scores at chance on shuffled decisions, and knows which it did") {
  Random random(1);
  const Table pattern = numbersTable(random, false);
  const Table noise = numbersTable(random, true);
  const auto meanConfidence = [](const Evaluation& scored) {
    double sum = 0;
    for (const ConfidenceBand& band : scored.calibration) sum += band.count * band.confidence;
    return sum / scored.tested;
  };
  for (const Method& method : someMethods()) {
    const Evaluation learned = crossValidate(pattern, {.method = method, .curve = {0}});
    CHECK(learned.accuracy > 0.85);
    CHECK(meanConfidence(learned) > 0.85);
    const Evaluation guessed = crossValidate(noise, {.method = method, .curve = {0}});
    CHECK(std::abs(guessed.accuracy - 0.5) < 0.1);
    CHECK(meanConfidence(guessed) < 0.65);
  }
}

TEST_CASE("a fold's answers and confidences do not depend on its rows' decisions") {
  Random random(2);
  Table table = numbersTable(random, true);
  const Fold fold = stratifiedFolds(Dataset(table), 3, 1).front();
  const auto tested = [&](const Method& method) {
    TrainingSet data(table);
    const Tested result = testFold(data, {.method = method, .curve = {0}}, fold);
    return std::pair(result.given, result.confidences);
  };
  for (const Method& method : someMethods()) {
    const auto before = tested(method);
    for (const Index row : fold.rows) table.decisions[row] = 1 + random.below(2);
    CHECK(tested(method) == before);
  }
}

TEST_CASE(
    "stratified folds spread each class evenly and use up each count, and a sample tests fewer of them") {
  Random random(3);
  Table table = numbersTable(random, true);
  CHECK(stratifiedFolds(Dataset(table), 7, 6)[0].rows != stratifiedFolds(Dataset(table), 7, 5)[0].rows);
  CHECK(stratifiedFolds(Dataset(table), 10, 1, 72).size() == 3);
  CHECK(stratifiedFolds(Dataset(table), 10, 1, 12)[0].rows.size() == 12);

  for (Count& count : table.counts) count = random.below(3) == 0 ? random.below(1'000'000) : random.below(15);
  const std::vector<Fold> folds = stratifiedFolds(Dataset(table), 7, 5);
  std::vector<Count> dealt(table.rowCount());
  std::vector<Indices> sizes(3, Indices(folds.size()));
  for (std::size_t fold = 0; fold < folds.size(); ++fold) {
    for (std::size_t at = 0; at < folds[fold].rows.size(); ++at) {
      dealt[folds[fold].rows[at]] += folds[fold].counts[at];
      sizes[table.decisions[folds[fold].rows[at]]][fold] += folds[fold].counts[at];
    }
  }
  CHECK(dealt == table.counts);
  for (const Indices& ofClass : sizes) CHECK(std::ranges::max(ofClass) - std::ranges::min(ofClass) <= 1);
}

TEST_CASE("the scores of a worked example") {
  // ANY > 1 > {3, 4}, and ANY > 2.
  Table table;
  table.tree = Hierarchy({{}, {0}, {0}, {1}, {1}});
  table.grades = {2, 4, 3};
  Tested fold;
  fold.rows = {0, 1, 2, 3};
  fold.counts = {1, 1, 1, 3};
  fold.actual = {3, 4, 2, 2};
  fold.given = {1, 3, 3, 2};
  const Evaluation scored = evaluate(table, {.policy = {.costs = {{2, 1, 5}}}}, {fold});
  CHECK(scored.accuracy == doctest::Approx(3.0 / 6));
  CHECK(scored.balancedAccuracy == doctest::Approx(0.75 / 3));
  CHECK(scored.baseline == doctest::Approx(4.0 / 6));
  CHECK(scored.kappa == doctest::Approx((18.0 - 14) / (36 - 14)));
  CHECK(scored.cost == doctest::Approx(6.0 / 6));
  CHECK(scored.meanError == doctest::Approx(3.0 / 5));
  CHECK(scored.classes[0].precision == 1);
  CHECK(scored.classes[0].f == doctest::Approx(6.0 / 7));
  CHECK(scored.hierarchical.precision == doctest::Approx(5.0 / 8));
  CHECK(scored.hierarchical.recall == doctest::Approx(5.0 / 8));
  CHECK(scored.hierarchical.rightAtLevel == doctest::Approx(4.0 / 6));
  CHECK(scored.hierarchical.meanDepth == doctest::Approx(8.0 / 6));
  CHECK(scored.confusion.size() == 4);
}

TEST_CASE("the AUC is the share of pairs that are in the right order") {
  Random random(4);
  for (int round = 0; round < 50; ++round) {
    std::vector<ScoredCase> cases{{0, 1, true}, {0.5, 1, false}};
    for (int at = 0; at < 20; ++at)
      cases.push_back({random.below(5) / 4.0, 1 + random.below(3), random.below(2) == 0});
    double positives = 0;
    double negatives = 0;
    double ordered = 0;
    for (const ScoredCase& one : cases) {
      (one.positive ? positives : negatives) += one.count;
      for (const ScoredCase& other : cases) {
        if (!one.positive || other.positive || one.score < other.score) continue;
        ordered += one.count * other.count * (one.score == other.score ? 0.5 : 1);
      }
    }
    std::erase_if(cases, [](const ScoredCase& each) { return each.score == 0; });
    CHECK(areaUnderCurve(cases, positives, negatives) == doctest::Approx(ordered / positives / negatives));
  }
}

// The expected values are R's: prop.test(correct = FALSE), and pt().
TEST_CASE("the interval and the paired test agree with R") {
  CHECK(wilsonInterval(0.8, 50).low == doctest::Approx(0.6696289));
  CHECK(wilsonInterval(0.8, 50).high == doctest::Approx(0.8875625));
  Samples first{{0.9, 0.8, 0.85, 0.7, 0.95}, {1, 1, 1, 1, 1}, 0.25};
  const Samples second{{0.8, 0.8, 0.7, 0.65, 0.8}, {}, 0};
  CHECK(pairedTest(first, second) == doctest::Approx(0.108701));
  first.counts[0] = 2;
  CHECK(pairedTest(first, second) == doctest::Approx(0.05941774));
  CHECK(pairedTest(first, first) == 1);
}
