#include "core/explain/changes.hpp"

#include <doctest/doctest.h>

#include <utility>

#include "core/base/error.hpp"
#include "core/decide/method.hpp"
#include "core/explain/options.hpp"
#include "tests/core/tables.hpp"

namespace roughcut {
namespace {

/// How many changes, and the sum of their sizes.
using Price = std::pair<std::size_t, double>;
constexpr Price kNoWay{kNone, 0};

/// A model, a policy and a goal.
struct Question {
  const Dataset& data;
  Model& model;
  Policy policy;
  ChangeGoal goal;

  [[nodiscard]] Index answer(const Case& cells) const {
    return decide(data, model.decide(cells), {}, policy).given;
  }

  [[nodiscard]] bool reached(Index before, Index after) const {
    const Hierarchy& tree = data.table().tree;
    return goal.decision == kNone ? !tree.isUnder(before, after) : tree.isUnder(after, goal.decision);
  }

  /// Tries every value of the table in every column from `attribute` on.
  [[nodiscard]] Price cheapest(Index before, Case cells, Index attribute, Price paid) const {
    if (attribute == cells.size()) return reached(before, answer(cells)) ? paid : kNoWay;
    Price best = cheapest(before, cells, attribute + 1, paid);
    if (std::ranges::count(goal.fixed, attribute) > 0) return best;
    const Column& column = data.column(attribute);
    const Cell own = cells[attribute];
    for (Index code = 0; code < column.valueCount; ++code) {
      cells[attribute] = Cell::of(column, code);
      const Price more{paid.first + 1, paid.second + sizeOfChange(column, own, cells[attribute])};
      best = std::min(best, cheapest(before, cells, attribute + 1, more));
    }
    return best;
  }
};

/// Consecutive whole numbers, so that no number between two of the table's is on offer.
Table gaplessTable(Random& random) {
  Table table = testing::randomTable(
      random, {.maxRows = 30, .maxValues = 4, .ordered = true, .conditionTrees = true, .lattices = true});
  for (Column& column : table.columns) {
    for (Index code = 0; code < column.numbers.size(); ++code) column.numbers[code] = code;
  }
  return table;
}

TEST_CASE("the smallest change equals brute force") {
  Random random(15);
  int withSeveral = 0;
  for (int trial = 0; trial < 150; ++trial) {
    const Table table = gaplessTable(random);
    TrainingSet data(table);
    for (const Method& method : {Method(RankSettings{}), Method(VotingSettings{}), Method(ListSettings{})}) {
      std::shared_ptr<Model> model;
      try {
        model = train(data, method);
      } catch (const Error&) {
        continue;  // The table has one class, or no measure.
      }
      Question question{data, *model, {.minConfidence = trial % 5 == 0 ? 0.6 : 0}, {}};
      if (trial % 2 == 0) question.goal.decision = data.classConcept(random.below(data.classCount()));
      if (trial % 3 == 0) question.goal.fixed = {random.below(data.attributeCount())};
      Case cells = caseOf(table, random.below(table.rowCount()));
      if (trial % 7 == 0) cells.front() = {};

      const SmallestChange found = smallestChange(data, *model, {}, question.policy, cells, question.goal);
      const Price least = question.cheapest(question.answer(cells), cells, 0, {});
      CAPTURE(trial);
      CHECK(found.exact);
      REQUIRE((found.after == kNone) == (least == kNoWay));
      if (least == kNoWay) continue;
      double size = 0;
      for (const Change& change : found.changes) {
        cells[change.attribute] = change.cell;
        size += change.size;
      }
      CHECK(question.answer(cells) == found.after);
      CHECK(question.reached(found.before, found.after));
      CHECK(found.changes.size() == least.first);
      CHECK(size == doctest::Approx(least.second));
      withSeveral += found.changes.size() > 1 ? 1 : 0;
    }
  }
  CHECK(withSeveral > 10);
}

TEST_CASE("a search that runs out of steps says so, and its changes still work") {
  const Table table =
      testing::tableOf({{0, 0, 0, 0}, {1, 1, 1, 1}, {0, 0, 1, 0}, {0, 1, 0, 0}, {1, 0, 0, 0}});
  TrainingSet data(table);
  const std::shared_ptr<Model> model = train(data, VotingSettings{});
  Case cells = caseOf(table, 0);
  const SmallestChange found = smallestChange(data, *model, {}, {}, cells, {}, 0);
  CHECK_FALSE(found.exact);
  for (const Change& change : found.changes) cells[change.attribute] = change.cell;
  CHECK(model->decide(cells).decision == table.decisions[1]);
}

}  // namespace
}  // namespace roughcut
