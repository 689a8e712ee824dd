#include "core/ranking/standings.hpp"

#include <algorithm>
#include <cmath>

namespace roughcut {

double scoreOf(double cost) {
  constexpr double kScale = 1e14;
  return std::round((1 - cost) * kScale) / kScale;
}

Standings standingsOf(const Dataset& data, std::span<const Scored> sorted, Index top) {
  Standings standings;
  Indices& rows = standings.rows;
  Index place = 0;
  for (auto next = sorted.begin(); next != sorted.end() && rows.size() < top;) {
    const Scored& first = *next;
    const auto begin = static_cast<std::ptrdiff_t>(rows.size());
    for (; next != sorted.end() && next->tiesWith(first); ++next) {
      for (const Index row : data.rowsOf(next->item)) rows.push_back(row);
    }
    std::sort(rows.begin() + begin, rows.end());
    if (rows.size() > top) rows.resize(top);
    standings.scores.resize(rows.size(), scoreOf(first.cost));
    standings.meanDegrees.resize(rows.size(), scoreOf(first.gapSum / data.attributeCount()));
    standings.places.resize(rows.size(), ++place);
  }
  return standings;
}

Explanation explanationOf(const Gaps& gaps, Scorer& scorer, Measure& measure, Aggregate aggregate) {
  Explanation explanation;
  explanation.score = scoreOf(scorer.cost(gaps, Scorer::kNoLimit));
  std::vector<Scored> steps;
  steps.reserve(gaps.size());
  for (Index attribute = 0; attribute < gaps.size(); ++attribute)
    steps.push_back({-gaps[attribute], 0, attribute, attribute});
  sortScored(steps);
  Bitset rest = Bitset::full(gaps.size());
  for (const Scored& step : steps) {
    explanation.attributes.push_back(step.item);
    explanation.degrees.push_back(1 + step.cost);
    explanation.measures.push_back(measure(rest));
    rest.reset(step.item);
  }
  explanation.terms = explanation.degrees;
  for (Index at = 0; at < steps.size(); ++at) {
    const double value = explanation.measures[at];
    const double next = at + 1 < steps.size() ? explanation.measures[at + 1] : 0;
    double& term = explanation.terms[at];
    term = aggregate == Aggregate::sugeno ? std::min(term, value) : term * (value - next);
  }
  return explanation;
}

}  // namespace roughcut
