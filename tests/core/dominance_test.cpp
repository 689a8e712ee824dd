#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>

#include "core/dominance/contradictions.hpp"
#include "core/dominance/criteria_reducts.hpp"
#include "core/dominance/directions.hpp"
#include "core/dominance/fit.hpp"
#include "core/dominance/unions.hpp"
#include "tests/core/tables.hpp"

namespace roughcut::testing {
namespace {

constexpr double kEpsilons[] = {0, 0.05, 0.25};

/// Gains, costs and plain columns, with counts and missing cells. The grades are in no order of their
/// concepts, and some label no row.
Table gradedTable(Random& random, Index rowCount, Index maxValues) {
  std::vector<Indices> rows(rowCount);
  const Index width = 1 + random.below(5);
  const Index gradeCount = 1 + random.below(5);
  Indices grades = firstIndices(gradeCount);
  random.shuffle(grades);
  for (Indices& row : rows) {
    for (Index at = 0; at < width; ++at) row.push_back(random.below(maxValues));
    row.push_back(grades[random.below(3) == 0 ? random.below(gradeCount) : row[0] * gradeCount / maxValues]);
  }
  Table table = tableOf(rows, Scale::numeric);
  for (const Index grade : grades) {
    if (grade + 1 < table.tree.size()) table.grades.push_back(grade + 1);
  }
  for (Column& column : table.columns) {
    column.direction = static_cast<Direction>(random.below(3));
    const bool holes = random.below(3) == 0;
    for (Index& code : column.codes) {
      if (holes && random.below(6) == 0) code = column.missingCode();
    }
  }
  table.columns.front().direction = Direction::gain;
  const Index maxCount = random.below(2) == 0 ? 1 : 9;
  for (Count& count : table.counts) count = 1 + random.below(maxCount);
  return table;
}

/// The definitions, row by row.
struct Plain {
  const Table& table;
  Indices attributes = firstIndices(table.columns.size());

  [[nodiscard]] long placeOf(Index node) const {
    return std::ranges::find(table.grades, node) - table.grades.begin();
  }
  [[nodiscard]] long gradeOf(Index row) const { return placeOf(table.decisions[row]); }

  [[nodiscard]] bool dominates(Index x, Index y) const {
    return std::ranges::all_of(attributes, [&](Index attribute) {
      const Column& column = table.columns[attribute];
      const Index mine = column.codes[x];
      const Index theirs = column.codes[y];
      return mine == theirs || mine == column.missingCode() || theirs == column.missingCode() ||
             column.direction == (mine > theirs ? Direction::gain : Direction::cost);
    });
  }

  [[nodiscard]] bool inUnion(Index row, bool atLeast, long grade) const {
    return atLeast ? gradeOf(row) >= grade : gradeOf(row) <= grade;
  }

  [[nodiscard]] bool inLower(Index row, bool atLeast, long grade, double epsilon) const {
    if (!inUnion(row, atLeast, grade)) return false;
    double outside = 0;
    double against = 0;
    for (Index other = 0; other < table.rowCount(); ++other) {
      if (inUnion(other, atLeast, grade)) continue;
      outside += table.counts[other];
      if (atLeast ? dominates(other, row) : dominates(row, other)) against += table.counts[other];
    }
    return against == 0 || against / outside <= epsilon;
  }

  [[nodiscard]] Indices consistent(double epsilon) const {
    Indices rows = firstIndices(table.rowCount());
    for (const Index node : table.grades) {
      for (const bool atLeast : {true, false}) {
        std::erase_if(rows, [&](Index row) {
          return inUnion(row, atLeast, placeOf(node)) && !inLower(row, atLeast, placeOf(node), epsilon);
        });
      }
    }
    return rows;
  }

  [[nodiscard]] double pairCount() const {
    double pairs = 0;
    for (Index x = 0; x < table.rowCount(); ++x) {
      for (Index y = 0; y < table.rowCount(); ++y) {
        if (gradeOf(x) < gradeOf(y) && dominates(x, y)) pairs += table.counts[x] * table.counts[y];
      }
    }
    return pairs;
  }
};

void checkApproximations(const Table& table, double epsilon) {
  const Dataset data(table);
  const Plain plain{table};
  const UnionApproximations found = approximateUnions(Preferences(data), epsilon);
  REQUIRE(found.unions.size() == 2 * (data.classCount() - 1));
  for (const UnionApproximation& one : found.unions) {
    const bool atLeast = one.side == Side::atLeast;
    const long grade = plain.placeOf(one.decision);
    Indices lower;
    Indices upper;
    for (Index row = 0; row < table.rowCount(); ++row) {
      if (plain.inLower(row, atLeast, grade, epsilon)) lower.push_back(row);
      if (!plain.inLower(row, !atLeast, grade + (atLeast ? -1 : 1), epsilon)) upper.push_back(row);
    }
    CHECK(data.rowsOf(one.lower) == lower);
    CHECK(data.rowsOf(one.upper) == upper);
  }
  CHECK(data.rowsOf(found.consistent) == plain.consistent(epsilon));
}

/// Each row as many times as its count, with a count of 1.
Table expanded(const Table& table) {
  Table copy = table;
  for (Index row = 0; row < table.rowCount(); ++row) {
    for (; copy.counts[row] > 1; --copy.counts[row]) {
      for (Column& column : copy.columns) column.codes.push_back(column.codes[row]);
      copy.decisions.push_back(table.decisions[row]);
      copy.counts.push_back(1);
    }
  }
  return copy;
}

TEST_CASE("dominance: approximations equal the definitions") {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const Table table = gradedTable(random, 1 + random.below(30), 2 + random.below(5));
    for (const double epsilon : kEpsilons) checkApproximations(table, epsilon);
  }
}

TEST_CASE("dominance: approximations equal the definitions when a grade fills several blocks") {
  Random random(2);
  std::vector<Indices> rows(2400);
  for (Indices& row : rows) {
    row = {random.below(3000), random.below(40), random.below(3)};
    row.push_back(row[0] + random.below(300) > 1500 + 5 * row[1] ? 1 : 0);
  }
  Table table = tableOf(rows, Scale::numeric);
  table.grades = {1, 2};
  table.columns[0].direction = Direction::gain;
  table.columns[1].direction = Direction::cost;
  for (Index row = 0; row < table.rowCount(); row += 50) {
    table.columns[1 + row / 50 % 2].codes[row] = table.columns[1 + row / 50 % 2].missingCode();
    table.counts[row + 1] = row + 1;
  }
  checkApproximations(table, 0.001);
}

TEST_CASE("dominance: the reducts are the minimal sets that keep the quality") {
  Random random(3);
  for (int trial = 0; trial < 150; ++trial) {
    const Table table = gradedTable(random, 2 + random.below(14), 2 + random.below(4));
    const double epsilon = kEpsilons[trial % 3];
    const Indices consistent = Plain{table}.consistent(epsilon);
    std::vector<Indices> reducts;
    Indices core = firstIndices(table.columns.size());
    for (Word bits = 0; bits < bitOf(static_cast<Index>(table.columns.size())); ++bits) {
      Indices set;
      forEachBit(bits, 0, [&](Index attribute) { set.push_back(attribute); });
      const auto within = [&](const Indices& reduct) { return std::ranges::includes(set, reduct); };
      if (std::ranges::any_of(reducts, within) || Plain{table, set}.consistent(epsilon) != consistent)
        continue;
      reducts.push_back(set);
      std::erase_if(core, [&](Index attribute) { return (bits & bitOf(attribute)) == 0; });
    }
    const Dataset data(table);
    const Preferences preferences(data);
    CriteriaReducer reducer(preferences, epsilon);
    CHECK(std::ranges::is_permutation(reducer.all(100).reducts, reducts));
    CHECK(reducer.core() == core);
    CHECK(std::ranges::count(reducts, reducer.greedy()) == 1);
    CHECK(reducer.smallest().reducts.front().size() == reducer.all(100).reducts.front().size());
  }
}

TEST_CASE("dominance: each removal clears the contradicting pairs that it claims") {
  Random random(4);
  for (int trial = 0; trial < 150; ++trial) {
    const Table table = gradedTable(random, 2 + random.below(25), 4);
    const Dataset data(table);
    const Contradictions found = findContradictions(Preferences(data), 1000);
    const Plain plain{table};
    double left = plain.pairCount();
    CHECK(found.pairCount == left);
    double listed = 0;
    for (const auto [better, worse] : found.pairs) {
      CHECK(plain.dominates(data.rowsOf(better)[0], data.rowsOf(worse)[0]));
      CHECK(plain.gradeOf(data.rowsOf(better)[0]) < plain.gradeOf(data.rowsOf(worse)[0]));
      listed += data.counts()[better] * data.counts()[worse];
    }
    CHECK(listed == left);
    Table rest = table;
    for (const Removal& removal : found.removals) {
      for (const Index row : data.rowsOf(removal.item)) rest.counts[row] = 0;
      left -= removal.pairs;
      CHECK(Plain{rest}.pairCount() == left);
    }
    CHECK(left == 0);
  }
}

TEST_CASE("dominance: rules are consistent and minimal, and cover the lower approximations") {
  Random random(5);
  for (int trial = 0; trial < 200; ++trial) {
    const Table table = gradedTable(random, 2 + random.below(30), 2 + random.below(5));
    const double epsilon = kEpsilons[trial % 3];
    const Plain plain{table};
    TrainingSet data(table);
    const auto model = fit(data, DominanceSettings{.tune = false, .epsilon = epsilon}, {});
    const std::vector<Rule>& rules = model->rules()->rules;
    const auto total = [&](const Rule& rule, bool inside) {
      double sum = 0;
      for (Index row = 0; row < table.rowCount(); ++row) {
        if (plain.inUnion(row, rule.relation == Relation::atLeast, plain.placeOf(rule.decision)) == inside &&
            rule.matches(table, caseOf(table, row)))
          sum += table.counts[row];
      }
      return sum;
    };
    for (const Rule& rule : rules) {
      Rule general = rule;
      general.conditions.clear();
      const double outside = total(general, false);
      CHECK(total(rule, false) / outside <= epsilon);
      CHECK(rule.support == total(rule, true));
      CHECK(rule.accuracy == rule.support / (rule.support + total(rule, false)));
      CHECK(rule.coverage == rule.support / total(general, true));
      for (const Literal& condition : rule.conditions) {
        general = rule;
        std::erase(general.conditions, condition);
        CHECK(total(general, false) / outside > epsilon);
      }
    }
    for (const UnionApproximation& one : approximateUnions(Preferences(data), epsilon).unions) {
      const bool atLeast = one.side == Side::atLeast;
      for (const Index row : data.rowsOf(one.lower)) {
        CHECK(std::ranges::any_of(rules, [&](const Rule& rule) {
          const long beyond = plain.placeOf(rule.decision) - plain.placeOf(one.decision);
          return (rule.relation == Relation::atLeast) == atLeast && (atLeast ? beyond : -beyond) >= 0 &&
                 rule.matches(table, caseOf(table, row));
        }));
      }
    }
    if (epsilon > 0) continue;
    for (const Index row : plain.consistent(0))
      CHECK(model->decide(caseOf(table, row)).decision == table.decisions[row]);
  }
}

TEST_CASE("dominance: improving a case never lowers its answer, or its chance of any grade or better") {
  Random random(6);
  for (int trial = 0; trial < 120; ++trial) {
    const Table table = gradedTable(random, 5 + random.below(80), 3 + random.below(6));
    const Plain plain{table};
    TrainingSet data(table);
    const auto model =
        fit(data, DominanceSettings{.tune = trial % 2 == 0, .epsilon = kEpsilons[trial % 3]}, {});
    const auto chanceFrom = [&](const Answer& answer, Index node) {
      double sum = 0;
      for (Index index = 0; index < data.classCount(); ++index) {
        if (plain.placeOf(data.classConcept(index)) >= plain.placeOf(node)) sum += answer.shares[index];
      }
      return sum;
    };
    for (int step = 0; step < 40; ++step) {
      Case worse;
      for (const Column& column : table.columns) {
        worse.push_back(random.below(10) == 0 ? Cell{} : Cell::of(column, random.below(column.codeCount())));
      }
      Case better = worse;
      for (Index at = 0; at < better.size(); ++at) {
        const Direction direction = table.columns[at].direction;
        if (direction == Direction::none || std::isnan(worse[at].number)) continue;
        better[at] = {Cell::kUnseen,
                      worse[at].number + (direction == Direction::gain ? 0.5 : -0.5) * random.below(6)};
      }
      const Answer low = model->decide(worse);
      const Answer high = model->decide(better);
      CHECK(plain.placeOf(low.decision) <= plain.placeOf(high.decision));
      CHECK(std::accumulate(low.shares.begin(), low.shares.end(), 0.0) == doctest::Approx(1));
      for (const Index node : table.grades) CHECK(chanceFrom(low, node) <= chanceFrom(high, node) + 1e-12);
    }
  }
}

TEST_CASE("dominance: rules depend on neither the order of the rows nor how they are counted") {
  Random random(7);
  for (int trial = 0; trial < 30; ++trial) {
    const Table table = gradedTable(random, 10 + random.below(50), 5);
    const Table other = shuffled(expanded(table), random);
    TrainingSet first(table);
    TrainingSet second(other);
    const auto one = fit(first, DominanceSettings{}, {});
    const auto two = fit(second, DominanceSettings{}, {});
    CHECK(std::ranges::equal(one->rules()->rules, two->rules()->rules, [](const Rule& a, const Rule& b) {
      return a.conditions == b.conditions && a.decision == b.decision && a.strength == b.strength;
    }));
  }
}

TEST_CASE("dominance: proposed directions hold all else equal") {
  Random random(8);
  std::vector<Indices> rows(2000);
  for (Indices& row : rows) {
    // Large stones are mostly cloudy, so that clarity alone seems to lower the price.
    const Index size = random.below(30);
    const Index clarity = (30 - size) / 5 + random.below(6);
    const Index flaws = random.below(20);
    const Index hump = random.below(3);
    row = {size, clarity, flaws, hump, random.below(4)};
    row.push_back((2 * size + 3 * clarity + 20 - flaws + (hump == 1 ? 25 : 0)) / 25);
  }
  Table table = tableOf(rows, Scale::numeric);
  table.columns[4].scale = Scale::nominal;
  for (Index node = 1; node < table.tree.size(); ++node) table.grades.push_back(node);
  CHECK(proposeDirections(Dataset(table), table.grades) ==
        std::vector{Direction::gain, Direction::gain, Direction::cost, Direction::none, Direction::none});
}

}  // namespace
}  // namespace roughcut::testing
