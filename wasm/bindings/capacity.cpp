// A table's own rows as alternatives, and the capacities that are fitted to preferences or to grades.

#include <cmath>

#include "core/capacity/acceptability.hpp"
#include "core/capacity/alternatives.hpp"
#include "core/capacity/score.hpp"
#include "core/decide/method.hpp"
#include "wasm/bindings/expose.hpp"
#include "wasm/bindings/handle.hpp"

namespace roughcut::bindings {
namespace {

struct CommonScale {
  Scaling scaling = Scaling::range;
  double low = 0;
  double span = 1;
};

/// With a conflict, all else is empty.
struct Fitted {
  Scaling scaling = Scaling::range;
  Terms terms;
  Terms masses;
  double margin = 0;
  bool weightedMeanFits = false;
  Indices conflict;
  bool exact = true;
};

/// A Utility. Only a nominal column's has `values`, one for each code.
struct ConditionScale {
  double worst = 0;
  double best = 0;
  double missing = 0;
  std::vector<double> values;
};

struct GradeScore {
  Terms terms;
  Terms masses;
  std::vector<ConditionScale> scales;
  Indices grades;
  std::vector<double> borders;
};

CommonScale commonScale(Handle& handle, Scaling scaling) {
  const Criteria criteria(handle.data(), scaling);
  return {criteria.scaling(), criteria.low(), criteria.span()};
}

Alternatives alternatives(Handle& handle, Scaling scaling, const Aggregator& aggregator, Index explained) {
  return rankAlternatives(Criteria(handle.data(), scaling), aggregator, explained);
}

std::vector<double> leastGains(Index criterionCount, const Terms& masses) {
  return TwoAdditive::fromMasses(criterionCount, masses).leastGains();
}

bool takesPart(Handle& handle, Index row) { return handle.data().itemOf(row) != kNone; }

/// A margin of NaN is none.
Fitted fitted(Handle& handle, Scaling scaling, const std::vector<Preference>& preferences, double margin) {
  const Criteria criteria(handle.data(), scaling);
  const auto [capacity, demands, conflict] =
      fitCapacity(criteria, preferences, std::isnan(margin) ? std::nullopt : std::optional(margin));
  if (!capacity) return {criteria.scaling(), {}, {}, 0, false, conflict.leads, conflict.exact};
  return {criteria.scaling(),        capacity->terms,
          capacity->masses(),        demands.margin * criteria.span(),
          weightedMeanFits(demands), {}};
}

/// As the core's, but for each of the table's rows that reached a place.
struct RowShares {
  Index samples = 0;
  Indices rows;
  std::vector<double> shares;
};

RowShares acceptability(Handle& handle, Scaling scaling, const std::vector<Preference>& preferences) {
  const Criteria criteria(handle.data(), scaling);
  const auto [samples, places, shares] =
      rankAcceptability(criteria, fitCapacity(criteria, preferences, std::nullopt), progress());
  RowShares result{samples, {}, {}};
  for (Index item = 0; item < handle.data().size(); ++item) {
    const auto own = std::span(shares).subspan(std::size_t{item} * places, places);
    if (std::ranges::max(own) == 0) continue;
    for (const Index row : handle.data().rowsOf(item)) {
      result.rows.push_back(row);
      result.shares.insert(result.shares.end(), own.begin(), own.end());
    }
  }
  return result;
}

GradeScore gradeScore(Handle& handle) {
  const auto model = std::static_pointer_cast<ScoreModel>(train(handle.data(), ScoreSettings{}, progress()));
  std::vector<ConditionScale> scales;
  for (const Utility& utility : model->utilities()) {
    const auto [attribute, cost, least, greatest] = utility.criterion();
    const Column& column = handle.data().column(attribute);
    scales.push_back({cost ? greatest : least, cost ? least : greatest, utility({}), {}});
    for (Index code = 0; column.scale == Scale::nominal && code < column.valueCount; ++code)
      scales.back().values.push_back(utility(Cell::of(column, code)));
  }
  return {model->capacity().terms, model->capacity().masses(), scales, model->grades(), model->borders()};
}

}  // namespace

EMSCRIPTEN_BINDINGS(capacity) {
  choice<Scaling>({{"automatic", Scaling::automatic}, {"range", Scaling::range}, {"none", Scaling::none}});
  choice<Aggregation>({{"choquet", Aggregation::choquet},
                       {"sugeno", Aggregation::sugeno},
                       {"average", Aggregation::mean},
                       {"owa", Aggregation::owa},
                       {"topsis", Aggregation::topsis}});
  record<ScoreSettings>(ScoreSettings::kName);
  record<CommonScale>("CommonScale")
      .field("scaling", &CommonScale::scaling)
      .field("low", &CommonScale::low)
      .field("span", &CommonScale::span);
  record<Aggregator>("Aggregator")
      .field("aggregation", &Aggregator::aggregation)
      .field("masses", &Aggregator::masses)
      .field("sets", &Aggregator::sets)
      .field("weights", &Aggregator::weights);
  record<ScoreSteps>("ScoreSteps")
      .field("criteria", &ScoreSteps::criteria)
      .field("values", &ScoreSteps::values)
      .field("measures", &ScoreSteps::measures)
      .field("terms", &ScoreSteps::terms);
  record<Alternatives>("Alternatives")
      .field("rows", &Alternatives::rows)
      .field("scores", &Alternatives::scores)
      .field("places", &Alternatives::places)
      .field("dominators", &Alternatives::dominators)
      .field("steps", &Alternatives::steps);
  record<Preference>("Preference")
      .field("ofCriteria", &Preference::ofCriteria)
      .field("better", &Preference::better)
      .field("worse", &Preference::worse);
  record<Fitted>("Fitted")
      .field("scaling", &Fitted::scaling)
      .field("terms", &Fitted::terms)
      .field("masses", &Fitted::masses)
      .field("margin", &Fitted::margin)
      .field("weightedMeanFits", &Fitted::weightedMeanFits)
      .field("conflict", &Fitted::conflict)
      .field("exact", &Fitted::exact);
  record<RowShares>("RowShares")
      .field("samples", &RowShares::samples)
      .field("rows", &RowShares::rows)
      .field("shares", &RowShares::shares);
  record<ConditionScale>("ConditionScale")
      .field("worst", &ConditionScale::worst)
      .field("best", &ConditionScale::best)
      .field("missing", &ConditionScale::missing)
      .field("values", &ConditionScale::values);
  record<GradeScore>("GradeScore")
      .field("terms", &GradeScore::terms)
      .field("masses", &GradeScore::masses)
      .field("scales", &GradeScore::scales)
      .field("grades", &GradeScore::grades)
      .field("borders", &GradeScore::borders);
  expose<&commonScale>("commonScale");
  expose<&alternatives>("rankAlternatives");
  expose<&leastGains>("leastGains");
  expose<&takesPart>("takesPart");
  expose<&fitted>("fitCapacity");
  expose<&acceptability>("acceptability");
  expose<&gradeScore>("gradeScore");
}

}  // namespace roughcut::bindings
