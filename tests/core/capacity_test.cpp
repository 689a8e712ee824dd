#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/capacity/acceptability.hpp"
#include "core/capacity/alternatives.hpp"
#include "tests/core/tables.hpp"

using namespace roughcut;
using namespace roughcut::testing;

namespace {

Table alternativesTable(std::vector<Indices> rows) {
  for (Indices& row : rows) row.push_back(0);
  return tableOf(rows, Scale::numeric);
}

Table randomAlternatives(Random& random, Index rowCount, Index criterionCount) {
  std::vector<Indices> rows(rowCount, Indices(criterionCount));
  for (Indices& row : rows) {
    for (Index& value : row) value = random.below(9);
  }
  Table table = alternativesTable(rows);
  for (Column& column : table.columns) column.direction = static_cast<Direction>(random.below(3));
  return table;
}

std::vector<Preference> randomPreferences(Random& random, const Criteria& criteria, Index count) {
  std::vector<Preference> preferences;
  while (preferences.size() < count) {
    const bool ofCriteria = random.below(5) == 0;
    const Index size = ofCriteria ? criteria.size() : criteria.data().table().rowCount();
    const Index better = random.below(size);
    preferences.push_back({ofCriteria, better, (better + 1 + random.below(size - 1)) % size});
  }
  return preferences;
}

/// The worth of every set, by its bits.
std::vector<double> worths(const TwoAdditive& capacity) {
  const Index n = capacity.criterionCount;
  const Terms masses = capacity.masses();
  std::vector<double> worth(1U << n);
  for (Index set = 0; set < worth.size(); ++set) {
    for (Index i = 0; i < n; ++i) worth[set] += (set >> i & 1U) * masses[i];
    forEachPair(
        n, [&](Index i, Index j, std::size_t at) { worth[set] += (set >> i & set >> j & 1U) * masses[at]; });
  }
  return worth;
}

/// Kojadinovic's variance, up to a constant, from its definition over all sets.
double variance(const TwoAdditive& capacity) {
  const Index n = capacity.criterionCount;
  const std::vector<double> worth = worths(capacity);
  double sum = 0;
  for (Index set = 0; set + 1 < worth.size(); ++set) {
    const int size = std::popcount(set);
    const double chance = std::tgamma(size + 1) * std::tgamma(n - size) / std::tgamma(n + 1);
    for (Index i = 0; i < n; ++i) sum += chance * std::pow(worth[set | 1U << i] - worth[set], 2);
  }
  return sum;
}

bool isMonotone(const TwoAdditive& capacity) {
  const std::vector<double> worth = worths(capacity);
  for (Index set = 0; set < worth.size(); ++set) {
    for (Index i = 0; i < capacity.criterionCount; ++i) {
      if (worth[set | 1U << i] < worth[set] - 1e-9) return false;
    }
  }
  return std::abs(worth.back() - 1) < 1e-9;
}

bool meets(const Criteria& criteria, const TwoAdditive& capacity, const std::vector<Preference>& preferences,
           double margin) {
  const Alternatives ranked =
      rankAlternatives(criteria, {Aggregation::choquet, capacity.masses(), {}, {}}, 0);
  const auto worthOf = [&](bool criterion, Index at) {
    return criterion ? capacity.terms[at]
                     : ranked.scores[std::ranges::find(ranked.rows, at) - ranked.rows.begin()];
  };
  return std::ranges::all_of(preferences, [&](const Preference& p) {
    return worthOf(p.ofCriteria, p.better) - worthOf(p.ofCriteria, p.worse) >= margin - 1e-9;
  });
}

/// A draw from the even distribution over all 2-additive capacities, by rejection.
TwoAdditive randomCapacity(Random& random, Index n) {
  for (;;) {
    TwoAdditive capacity{n, Terms(termCount(n))};
    for (double& term : capacity.terms) term = random.below(1000000) / 1e6;
    for (std::size_t pair = n; pair < capacity.terms.size(); ++pair)
      capacity.terms[pair] = 2 * capacity.terms[pair] - 1;
    capacity.terms[0] = 1 - std::accumulate(&capacity.terms[1], &capacity.terms[n], 0.0);
    if (std::ranges::min(capacity.leastGains()) >= 0) return capacity;
  }
}

}  // namespace

TEST_CASE("a fitted capacity is monotone and meets every preference, or a smallest conflict is named") {
  Random random(1);
  Index fitted = 0;
  Index conflicts = 0;
  for (Index round = 0; round < 600; ++round) {
    const Table table = randomAlternatives(random, 3 + random.below(6), 2 + random.below(6));
    const Dataset data(table);
    const Criteria criteria(data, Scaling::range);
    const std::vector<Preference> preferences = randomPreferences(random, criteria, random.below(8));
    const double margin = 0.01 * (1 + random.below(20));
    const CapacityFit fit = fitCapacity(criteria, preferences, margin);
    if (fit.capacity) {
      ++fitted;
      CHECK(isMonotone(*fit.capacity));
      CHECK(meets(criteria, *fit.capacity, preferences, margin));
      continue;
    }
    ++conflicts;
    Index named = 0;
    for (const Index lead : fit.conflict.leads) named |= 1U << lead;
    CHECK(fit.conflict.exact);
    for (Index set = 0; set < 1U << preferences.size(); ++set) {
      if (set != named && std::popcount(set) >= std::popcount(named)) continue;
      std::vector<Preference> some;
      for (Index at = 0; at < preferences.size(); ++at) {
        if ((set >> at & 1U) != 0) some.push_back(preferences[at]);
      }
      CHECK(fitCapacity(criteria, some, margin).capacity.has_value() == (set != named));
    }
  }
  CHECK(fitted > 100);
  CHECK(conflicts > 100);
}

TEST_CASE("preferences read off a capacity are fitted, by one of no greater variance") {
  Random random(2);
  for (Index round = 0; round < 200; ++round) {
    const Table table = randomAlternatives(random, 8, 2 + random.below(3));
    const Dataset data(table);
    const Criteria criteria(data, Scaling::range);
    const TwoAdditive hidden = randomCapacity(random, criteria.size());
    std::vector<Preference> preferences = randomPreferences(random, criteria, 30);
    std::erase_if(preferences, [&](const Preference& p) { return !meets(criteria, hidden, {p}, 0.02); });
    const TwoAdditive fitted = fitCapacity(criteria, preferences, 0.02).capacity.value_or(TwoAdditive{});
    REQUIRE(fitted.criterionCount == criteria.size());
    TwoAdditive nearby = fitted;
    for (std::size_t at = 0; at < nearby.terms.size(); ++at)
      nearby.terms[at] += 0.001 * (hidden.terms[at] - fitted.terms[at]);
    CHECK(variance(fitted) <= variance(nearby) + 1e-12);
  }
}

TEST_CASE("no weighted mean orders Grabisch's students, but a capacity does") {
  const Table table =
      alternativesTable({{18, 16, 10}, {10, 12, 18}, {14, 15, 15}, {16, 18, 10}, {12, 10, 18}});
  const Dataset data(table);
  const Criteria criteria(data, Scaling::automatic);
  CHECK(criteria.scaling() == Scaling::none);
  // The first two ask for maths over physics and for physics over maths.
  const CapacityFit fit = fitCapacity(criteria, {{false, 0, 3}, {false, 1, 4}}, std::nullopt);
  CHECK(fit.capacity.has_value());
  CHECK_FALSE(weightedMeanFits(fit.demands));
  CHECK(weightedMeanFits(fitCapacity(criteria, {{false, 0, 3}, {false, 2, 0}}, std::nullopt).demands));
}

TEST_CASE("rank acceptability is that of capacities drawn by rejection") {
  const Table table = alternativesTable({{8, 1, 6}, {4, 5, 5}, {1, 8, 3}, {7, 7, 0}, {0, 0, 8}, {3, 4, 4}});
  const Dataset data(table);
  const Criteria criteria(data, Scaling::range);
  const std::vector<Preference> preferences{{false, 3, 0}, {true, 2, 1}};
  const Acceptability walked = rankAcceptability(criteria, fitCapacity(criteria, preferences, std::nullopt));

  constexpr Index kDraws = 4000;
  Random random(3);
  std::vector<double> drawn(walked.shares.size());
  for (Index kept = 0; kept < kDraws;) {
    const TwoAdditive capacity = randomCapacity(random, 3);
    if (!meets(criteria, capacity, preferences, 0)) continue;
    ++kept;
    const Alternatives ranked =
        rankAlternatives(criteria, {Aggregation::choquet, capacity.masses(), {}, {}}, 0);
    for (Index at = 0; at < ranked.rows.size(); ++at)
      drawn[data.itemOf(ranked.rows[at]) * walked.places + ranked.places[at] - 1] += 1.0 / kDraws;
  }
  for (std::size_t at = 0; at < drawn.size(); ++at) CHECK(std::abs(walked.shares[at] - drawn[at]) < 0.04);
}

TEST_CASE("under every aggregation, a row's dominator is found and never stands below it") {
  Random random(4);
  for (Index round = 0; round < 200; ++round) {
    const Table table = randomAlternatives(random, 9, 3);
    const Dataset data(table);
    const Criteria criteria(data, round % 2 == 0 ? Scaling::range : Scaling::none);
    const Aggregator aggregator{
        static_cast<Aggregation>(random.below(5)), randomCapacity(random, 3).masses(), {}, {1, 0, 3}};
    const Alternatives ranked = rankAlternatives(criteria, aggregator, 0);
    const auto dominates = [&](Index a, Index b) {
      return data.itemOf(a) != data.itemOf(b) &&
             std::ranges::all_of(table.columns, [&](const Column& column) {
               const auto [x, y] = std::pair(column.codes[a], column.codes[b]);
               return column.direction == Direction::cost ? x <= y : x >= y;
             });
    };
    for (Index at = 0; at < ranked.rows.size(); ++at) {
      const auto first =
          std::ranges::find_if(ranked.rows, [&](Index row) { return dominates(row, ranked.rows[at]); });
      CHECK(ranked.dominators[at] == (first == ranked.rows.end() ? kNone : *first));
    }
  }
}
