#include "core/ranking/alternatives.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/error.hpp"

namespace roughcut {
namespace {

double markOf(const Dataset& data, Index attribute, Index item) {
  const std::vector<double>& numbers = data.column(attribute).numbers;
  const Index code = data.codes(attribute)[item];
  if (code < numbers.size()) return numbers[code];
  throw Error("not-a-number",
              "To rank rows by their own values, give every condition a number in every row.");
}

}  // namespace

Alternatives rankAlternatives(const Dataset& data, const MeasureSettings& settings, Aggregate aggregate,
                              Index explained) {
  const std::unique_ptr<Measure> measure = makeMeasure(data, settings);
  const std::unique_ptr<Scorer> scorer = makeIntegral(aggregate, *measure);
  double least = INFINITY;
  double greatest = -INFINITY;
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
    for (Index item = 0; item < data.size(); ++item) {
      least = std::min(least, markOf(data, attribute, item));
      greatest = std::max(greatest, markOf(data, attribute, item));
    }
  }
  const bool degrees = least >= 0 && greatest <= 1;
  const double best = degrees ? 1 : greatest;
  const double range = degrees || least == greatest ? 1 : greatest - least;
  const auto gapsOf = [&](Index item) {
    Gaps gaps(data.attributeCount());
    for (Index attribute = 0; attribute < gaps.size(); ++attribute)
      gaps[attribute] = (best - markOf(data, attribute, item)) / range;
    return gaps;
  };

  std::vector<Scored> list(data.size());
  for (Index item = 0; item < data.size(); ++item)
    list[item] = {scorer->cost(gapsOf(item), Scorer::kNoLimit), 0, data.rowsOf(item).front(), item};
  sortScored(list);
  Alternatives result{standingsOf(data, list, kNone), {}};
  for (double& score : result.standings.scores) score = best - (1 - score) * range;
  for (Index at = 0; at < explained && at < result.standings.rows.size(); ++at) {
    const Index item = data.itemOf(result.standings.rows[at]);
    Explanation& explanation =
        result.explanations.emplace_back(explanationOf(gapsOf(item), *scorer, *measure, aggregate));
    explanation.score = result.standings.scores[at];
    for (Index step = 0; step < data.attributeCount(); ++step) {
      const double mark = explanation.degrees[step] = markOf(data, explanation.attributes[step], item);
      const double next = step + 1 < data.attributeCount() ? explanation.measures[step + 1] : 0;
      double& term = explanation.terms[step];
      term = aggregate == Aggregate::sugeno ? best - (1 - term) * range
                                            : mark * (explanation.measures[step] - next);
    }
  }
  return result;
}

}  // namespace roughcut
