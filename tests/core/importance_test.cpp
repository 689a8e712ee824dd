#include "core/importance/importance.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numeric>
#include <set>

#include "core/base/error.hpp"
#include "core/importance/grouping.hpp"
#include "core/measure/settings.hpp"
#include "tests/core/rough_support.hpp"
#include "tests/core/tables.hpp"

using namespace roughcut;
using namespace roughcut::testing;

namespace {

std::vector<double> everyMeasure(Measure& measure, Index count) {
  std::vector<double> mu(std::size_t{1} << count);
  for (Index set = 0; set < mu.size(); ++set) mu[set] = measure(Bitset(count, attributesOf(set)));
  return mu;
}

/// The mean, over every order of the attributes, of what each adds to those before it.
std::vector<double> shapleyByOrders(const std::vector<double>& mu, Index count) {
  std::vector<double> shapley(count);
  Indices order = firstIndices(count);
  do {
    Index set = 0;
    for (const Index attribute : order) {
      shapley[attribute] += (mu[set | 1U << attribute] - mu[set]) / std::tgamma(count + 1);
      set |= 1U << attribute;
    }
  } while (std::ranges::next_permutation(order).found);
  return shapley;
}

void checkImportance(Measure& measure, Index count) {
  const std::vector<double> mu = everyMeasure(measure, count);
  const Importance result = importanceOf(measure, 1);
  CHECK(result.exact);
  const std::vector<double> shapley = shapleyByOrders(mu, count);
  for (Index at = 0; at < count; ++at) CHECK(result.shapley[at] == doctest::Approx(shapley[at]));
  for (Index set = 0; set < mu.size(); ++set) {
    double sum = 0;
    for (Index part = 0; part <= set; ++part) sum += (part & ~set) == 0 ? result.mobius[part] : 0;
    CHECK(result.measures[set] == doctest::Approx(mu[set]));
    CHECK(sum == doctest::Approx(mu[set]));
  }
  CHECK(result.interactions.size() == count * (count - 1) / 2);
  for (const Interaction& pair : result.interactions) {
    const Index both = 1U << pair.first | 1U << pair.second;
    double sum = 0;
    for (Index set = both; set < mu.size(); set = (set + 1) | both)
      sum += result.mobius[set] / (std::popcount(set) - 1);
    CHECK(pair.value == doctest::Approx(sum));
  }
}

/// Random values, and a decision that the first three columns settle.
Table parityTable(Index rowCount, Index columnCount) {
  Random random(9);
  std::vector<Indices> rows(rowCount, Indices(columnCount + 1));
  for (Indices& row : rows) {
    std::ranges::generate(row, [&] { return random.below(2); });
    row.back() = (row[0] ^ row[1]) | row[2];
  }
  return tableOf(rows);
}

}  // namespace

TEST_CASE("Shapley values, interactions and Möbius values follow their definitions under every measure") {
  Random random(8);
  int checked = 0;
  for (int round = 0; round < 300; ++round) {
    const Table table = randomTable(random, {.maxRows = 24, .maxColumns = 5, .ordered = true});
    const Dataset data(table);
    std::unique_ptr<Measure> measure;
    try {
      measure = makeMeasure(data, MeasureSettings{static_cast<MeasureKind>(round % 4), 0.8, {}});
    } catch (const Error&) {
      continue;  // This table has no such measure.
    }
    CAPTURE(round);
    checkImportance(*measure, data.attributeCount());
    ++checked;
  }
  CHECK(checked > 150);
}

TEST_CASE("a typed capacity has its own Shapley values") {
  const Table table = parityTable(8, 3);
  const Dataset data(table);
  const auto made = makeMeasure(
      data, {MeasureKind::typed,
             1,
             {{{0}, 0.45}, {{1}, 0.45}, {{2}, 0.3}, {{0, 1}, 0.5}, {{0, 2}, 0.9}, {{1, 2}, 0.9}}});
  Measure& measure = *made;
  checkImportance(measure, 3);
  CHECK(importanceOf(measure, 1).shapley[2] == doctest::Approx(5.0 / 12));
  CHECK(sampleImportance(measure, 1).shapley[2] == doctest::Approx(5.0 / 12).epsilon(0.01));
}

TEST_CASE("sampled values lie within a few of their stated errors of the exact ones") {
  const Table table = parityTable(60, 9);
  const Dataset data(table);
  for (const MeasureKind kind : {MeasureKind::dependency, MeasureKind::information}) {
    const auto made = makeMeasure(data, {kind, 1, {}});
    Measure& measure = *made;
    const Importance exact = importanceOf(measure, 1);
    const Importance sampled = sampleImportance(measure, 1);
    CHECK_FALSE(sampled.exact);
    for (Index at = 0; at < data.attributeCount(); ++at) {
      CHECK(std::abs(sampled.shapley[at] - exact.shapley[at]) <= 4 * sampled.errors[at]);
      CHECK(sampled.errors[at] < 0.01);
    }
    for (Index at = 0; at < exact.interactions.size(); ++at) {
      CHECK(std::abs(sampled.interactions[at].value - exact.interactions[at].value) <=
            4 * sampled.interactions[at].error);
      CHECK(sampled.interactions[at].error < 0.02);
    }
  }
}

TEST_CASE("of more than 100 columns, the values add up to 1 and the most important are paired") {
  const Table table = parityTable(80, 110);
  const Dataset data(table);
  const auto made = makeMeasure(data, {});
  Measure& measure = *made;
  const Importance result = importanceOf(measure, 1);
  CHECK_FALSE(result.exact);
  CHECK(std::reduce(result.shapley.begin(), result.shapley.end()) == doctest::Approx(1));
  CHECK(std::ranges::max_element(result.shapley) - result.shapley.begin() < 3);
  CHECK(result.interactions.size() == 100 * 99 / 2);
}

TEST_CASE("an additive measure's values are exact for any number of columns") {
  const Table table = parityTable(80, 30);
  const Dataset data(table);
  const auto made = makeMeasure(data, {MeasureKind::relevance, 1, {}});
  Measure& measure = *made;
  const Importance result = importanceOf(measure, 1);
  CHECK(result.exact);
  for (Index at = 0; at < 30; ++at)
    CHECK(result.shapley[at] == doctest::Approx(measure(Bitset(30, Indices{at}))));
  CHECK(result.interactions.size() == 30 * 29 / 2);
}

TEST_CASE("a suggested tree joins the classes that look alike") {
  std::vector<Indices> rows(6);
  for (Index decision = 0; decision < 6; ++decision)
    rows[decision] = {decision % 2, decision % 2, decision, decision};
  const Table table = tableOf(rows);
  const std::vector<Group> groups = suggestGroups(Dataset(table));
  std::set<Indices> top;
  for (const Index child : groups.front().children) top.insert(groups[child].decisions);
  CHECK(top == std::set<Indices>{{1, 3, 5}, {2, 4, 6}});
}

TEST_CASE("a suggested tree has each class as one leaf, and no group of one") {
  Random random(10);
  for (Index round = 1; round <= 60; ++round) {
    std::vector<Indices> rows(150);
    for (Indices& row : rows)
      row = {random.below(1 + round % 4), random.below(1 + round % 9), random.below(round)};
    const Table table = tableOf(rows, static_cast<Scale>(round % 3));
    const Dataset data(table);
    const std::vector<Group> groups = suggestGroups(data);
    CHECK(groups.front().decisions.size() == data.classCount());
    for (Index at = 0; at < groups.size(); ++at) {
      const Group& group = groups[at];
      Indices below;
      for (const Index child : group.children)
        below.insert(below.end(), groups[child].decisions.begin(), groups[child].decisions.end());
      CHECK((group.children.empty() ? group.decisions.size() == 1
                                    : std::ranges::is_permutation(below, group.decisions)));
      CHECK((at == 0 || group.children.size() != 1));
    }
  }
}

TEST_CASE("thousands of classes fall into the families that their values give") {
  Random random(10);
  std::vector<Indices> rows(3000, Indices(9));
  for (Index row = 0; row < rows.size(); ++row) {
    for (Index column = 0; column < 8; ++column) rows[row][column] = column < 6 ? row % 3 : random.below(3);
    rows[row].back() = row;
  }
  const Table table = tableOf(rows);
  const std::vector<Group> groups = suggestGroups(Dataset(table));
  CHECK(groups.front().decisions.size() == rows.size());
  for (const Index child : groups.front().children) {
    const Indices& decisions = groups[child].decisions;
    CHECK(std::ranges::all_of(decisions, [&](Index decision) { return decision % 3 == decisions[0] % 3; }));
  }
}
