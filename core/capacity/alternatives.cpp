#include "core/capacity/alternatives.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/sort.hpp"
#include "core/base/work.hpp"
#include "core/capacity/topsis.hpp"

namespace roughcut {
namespace {

/// The pairs of items that the search for dominated rows may compare.
constexpr double kDominanceSteps = 3e7;

/// The indices by rising key, and for equal keys in order.
Indices sortedBy(std::span<const double> keys) {
  return stableOrder(keys.size(), [&](Index a, Index b) { return keys[a] < keys[b]; });
}

/// Scores values by an integral. The weighted mean and OWA are Choquet integrals too: under an additive
/// capacity, and under one that counts only a set's size.
class Integral {
 public:
  Integral(const Criteria& criteria, const Aggregator& aggregator)
      : criteria_(criteria),
        aggregator_(aggregator),
        typed_(criteria.size(), aggregator.sets),
        twoAdditive_{criteria.size(), aggregator.masses},
        totalWeight_(std::accumulate(aggregator.weights.begin(), aggregator.weights.end(), 0.0)) {}

  [[nodiscard]] ScoreSteps steps(Index item) const {
    const std::span<const double> values = criteria_.values(item);
    ScoreSteps steps{sortedBy(values), {}, {}, {}};
    steps.measures = chain(steps.criteria);
    for (Index at = 0; at < values.size(); ++at) {
      const double value = values[steps.criteria[at]];
      const double measure = steps.measures[at];
      const double next = at + 1 < values.size() ? steps.measures[at + 1] : 0;
      steps.values.push_back(value);
      // The Sugeno integral compares worths with values, so it stretches them over the common scale.
      steps.terms.push_back(sugeno() ? std::min(value, criteria_.low() + measure * criteria_.span())
                                     : value * (measure - next));
    }
    return steps;
  }

  [[nodiscard]] double score(Index item) const {
    const std::vector<double> terms = steps(item).terms;
    return sugeno() ? std::ranges::max(terms) : std::accumulate(terms.begin(), terms.end(), 0.0);
  }

 private:
  [[nodiscard]] bool sugeno() const { return aggregator_.aggregation == Aggregation::sugeno; }

  /// The worth of each tail of the order.
  [[nodiscard]] std::vector<double> chain(const Indices& order) const {
    std::vector<double> measures(order.size());
    Bitset tail(order.size());
    double worth = 0;
    for (std::size_t at = order.size(); at-- > 0;) {
      const Index criterion = order[at];
      if (aggregator_.aggregation == Aggregation::mean) {
        worth += aggregator_.weights[criterion] / totalWeight_;
      } else if (aggregator_.aggregation == Aggregation::owa) {
        worth += aggregator_.weights[order.size() - 1 - at] / totalWeight_;
      } else if (aggregator_.masses.empty()) {
        tail.set(criterion);
        worth = typed_(tail);
      } else {
        worth += aggregator_.masses[criterion];
        for (std::size_t later = at + 1; later < order.size(); ++later)
          worth += twoAdditive_.interaction(criterion, order[later]);
      }
      measures[at] = worth;
    }
    measures.front() = 1;
    return measures;
  }

  const Criteria& criteria_;
  const Aggregator& aggregator_;
  Capacity typed_;
  TwoAdditive twoAdditive_;
  double totalWeight_;
};

bool dominates(std::span<const double> a, std::span<const double> b) {
  return std::ranges::equal(a, b, std::greater_equal{}) && !std::ranges::equal(a, b);
}

/// For each row as listed, the best placed row that dominates it. No aggregation puts that one in a later
/// place.
Indices dominatorsOf(const Criteria& criteria, const Alternatives& ranked) {
  const auto valuesAt = [&](std::size_t at) {
    return criteria.values(criteria.data().itemOf(ranked.rows[at]));
  };
  Indices dominators;
  Budget budget(kDominanceSteps);
  for (std::size_t at = 0; at < ranked.rows.size() && !budget.exhausted(); ++at) {
    const std::span<const double> values = valuesAt(at);
    Index dominator = kNone;
    for (std::size_t other = 0; other < ranked.rows.size() && ranked.places[other] <= ranked.places[at];
         ++other) {
      budget.spend(1);
      if (dominates(valuesAt(other), values)) {
        dominator = ranked.rows[other];
        break;
      }
    }
    dominators.push_back(dominator);
  }
  return dominators;
}

Alternatives inOrder(const Dataset& data, const std::vector<double>& scores, double tolerance) {
  Alternatives ranked;
  const Indices order = sortedBy(scores);
  Index place = 0;
  for (auto next = order.rbegin(); next != order.rend();) {
    const double score = scores[*next];
    const auto begin = static_cast<std::ptrdiff_t>(ranked.rows.size());
    for (; next != order.rend() && scores[*next] >= score - tolerance; ++next) {
      for (const Index row : data.rowsOf(*next)) ranked.rows.push_back(row);
    }
    std::sort(ranked.rows.begin() + begin, ranked.rows.end());
    ranked.scores.resize(ranked.rows.size(), score);
    ranked.places.resize(ranked.rows.size(), ++place);
  }
  return ranked;
}

}  // namespace

Alternatives rankAlternatives(const Criteria& criteria, const Aggregator& aggregator, Index explained) {
  const Dataset& data = criteria.data();
  Alternatives ranked;
  if (aggregator.aggregation == Aggregation::topsis) {
    ranked = inOrder(data, topsisScores(criteria, aggregator.weights), kTieTolerance);
  } else {
    const Integral integral(criteria, aggregator);
    std::vector<double> scores(data.size());
    for (Index item = 0; item < data.size(); ++item) scores[item] = integral.score(item);
    ranked = inOrder(data, scores, criteria.tieTolerance());
    for (Index at = 0; at < explained && at < ranked.rows.size(); ++at)
      ranked.steps.push_back(integral.steps(data.itemOf(ranked.rows[at])));
  }
  ranked.dominators = dominatorsOf(criteria, ranked);
  return ranked;
}

}  // namespace roughcut
