#include "core/cuts/cuts.hpp"

#include <doctest/doctest.h>

#include "core/cuts/histogram.hpp"
#include "core/cuts/intervals.hpp"
#include "core/cuts/sorted_column.hpp"
#include "core/rules/literals.hpp"
#include "tests/core/tables.hpp"

using namespace roughcut;
using namespace roughcut::testing;

namespace {

/// The thresholds in a column of the numbers 0 to 39, whose class changes after 9.
std::vector<double> thresholdsUnder(const CutPlan& plan) {
  std::vector<Indices> rows;
  rows.reserve(40);
  for (Index number = 0; number < 40; ++number) rows.push_back({number, number < 10 ? 0U : 1U});
  Table table = tableOf(rows, Scale::numeric);
  table.columns[0].cuts = plan;
  std::vector<double> thresholds;
  const Cutting cutting = findCuts(Dataset(table));
  for (const Cut& cut : cutting.cuts[0]) thresholds.push_back(cut.threshold);
  return thresholds;
}

}  // namespace

TEST_CASE("automatic cuts keep apart all rows that their numbers keep apart") {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    Table table = randomTable(random, {.maxRows = 120, .maxColumns = 3, .maxValues = 80, .ordered = true});
    for (Column& column : table.columns)
      column.cuts.method = round % 2 == 0 ? CutMethod::automatic : CutMethod::discernibility;
    const Dataset data(table);
    const Literals literals(data);
    const Index node = table.decisions[0];
    const Bitset inside = data.itemsUnder(node);
    Bitset expected = inside;
    for (Index item = 0; item < data.size(); ++item) {
      for (Index other = 0; other < data.size(); ++other) {
        const auto same = [&](Index attribute) {
          return data.codes(attribute)[item] == data.codes(attribute)[other];
        };
        if (!inside.test(other) && std::ranges::all_of(firstIndices(data.attributeCount()), same))
          expected.reset(item);
      }
    }
    REQUIRE(literals.lower(inside) == expected);
    // A printed threshold matches the very rows that the search counted, and no two rows in conflict differ
    // on it.
    for (Index id = 0; id < literals.size(); ++id)
      REQUIRE(literals.items(id) == itemsMeeting(data, literals[id]));
    std::vector<Chain> met;
    expected.forEach([&](Index item) {
      literals.chainsOf(item, met);
      Indices ids;
      for (const Chain& chain : met) ids.push_back(chain.strongest);
      REQUIRE(literals.matching(ids).isSubsetOf(inside));
    });
  }
}

TEST_CASE("each way of cutting puts its thresholds where a textbook does") {
  using Thresholds = std::vector<double>;
  CHECK(thresholdsUnder({CutMethod::entropy, 0, {}}) == Thresholds{9});
  CHECK(thresholdsUnder({CutMethod::discernibility, 0, {}}) == Thresholds{9});
  CHECK(thresholdsUnder({CutMethod::width, 3, {}}) == Thresholds{13, 26});
  CHECK(thresholdsUnder({CutMethod::frequency, 4, {}}) == Thresholds{9, 19, 29});
  CHECK(thresholdsUnder({CutMethod::typed, 0, {20.5, 3.25, 100}}) == Thresholds{3.25, 20.5});
}

TEST_CASE("a threshold has no more digits than it needs") {
  CHECK(shortThreshold(1.9, 3) == 2.5);
  CHECK(shortThreshold(20, 21) == 20);
  CHECK(shortThreshold(1.51721, 1.51743) == 1.5173);
  CHECK(shortThreshold(-3, 4) == 0);
  CHECK(shortThreshold(1200, 2900) == 2000);
  Random random(2);
  for (int round = 0; round < 5000; ++round) {
    const double scale = std::pow(10.0, static_cast<double>(random.below(600)) - 300);
    const double low = (static_cast<double>(random.below(2000)) - 1000) * scale;
    const double high = round % 2 == 0 ? std::nextafter(low, HUGE_VAL) : low + (1 + random.below(50)) * scale;
    const double threshold = shortThreshold(low, high);
    REQUIRE((threshold >= low && threshold < high));
  }
}

TEST_CASE("a histogram holds each class's rows, less those with a missing cell") {
  Table table = tableOf({{0, 0}, {1, 0}, {2, 1}, {2, 1}, {2, 0}}, Scale::numeric);
  table.columns[0].codes.back() = table.columns[0].missingCode();
  const Histogram histogram = histogramOf(Dataset(table), 0);
  CHECK(histogram.edges.size() == 4);
  CHECK(histogram.counts == std::vector<std::vector<Count>>{{1, 1, 0}, {0, 0, 2}});
}

TEST_CASE("two rows share an interval exactly when no cut lies between their numbers") {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    Table table = randomTable(random, {.maxRows = 60, .maxColumns = 3, .maxValues = 30, .ordered = true});
    table.fillsMissing = round % 2 != 0;
    for (Column& column : table.columns) column.cuts = {static_cast<CutMethod>(random.below(6)), 3, {2.5, 9}};
    TrainingSet source(table);
    Intervals intervals(source);
    const Dataset& data = intervals.data();
    REQUIRE(data.total() == source.total());
    for (Index attribute = 0; attribute < source.attributeCount(); ++attribute) {
      const Column& column = source.column(attribute);
      const auto& cuts = intervals.cuts(attribute);
      for (Index item = 0; item < source.size(); ++item) {
        std::size_t expected = source.codes(attribute)[item];
        if (hasIntervals(column)) {
          const auto isPassed = [&](const Cut& cut) { return column.numbers[expected] > cut.threshold; };
          expected = expected == column.missingCode()
                         ? cuts.size() + 1
                         : static_cast<std::size_t>(std::ranges::count_if(cuts, isPassed));
        }
        REQUIRE(data.codes(attribute)[data.itemOf(source.rowsOf(item).front())] == expected);
      }
    }
  }
}

TEST_CASE("cuts and bars are finite where the column's span is not") {
  Table table = tableOf({{0, 0}, {1, 1}, {2, 0}, {3, 1}, {4, 0}}, Scale::numeric);
  table.columns[0].numbers = {-1.7e308, -1e308, 1e308, 1.6e308, 1.79e308};
  const auto isFinite = [](double number) { return std::isfinite(number); };
  CHECK(std::ranges::all_of(histogramOf(Dataset(table), 0).edges, isFinite));
  for (const CutMethod method : {CutMethod::automatic, CutMethod::width, CutMethod::frequency}) {
    table.columns[0].cuts = {method, 200, {}};
    const Cutting cutting = findCuts(Dataset(table));
    CHECK(cutting.cuts[0].size() == 4);
    CHECK(std::ranges::all_of(cutting.cuts[0], isFinite, &Cut::threshold));
  }
}
