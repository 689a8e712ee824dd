// The measure and its importance, and the ranking of rows against a case.

#include "core/decide/method.hpp"
#include "core/importance/importance.hpp"
#include "wasm/bindings/expose.hpp"
#include "wasm/bindings/handle.hpp"

namespace roughcut::bindings {
namespace {

struct TunedRanking {
  Ranking ranking;
  /// One, or none without tuning.
  std::vector<Tuning> tunings;
};

struct WeighedMeasure {
  Importance importance;
  MeasureKind kind = MeasureKind::dependency;
  bool additive = false;
};

/// The training set keeps it.
Ranker& rankerOf(TrainingSet& data, const RankSettings& settings, Progress progress) {
  return dynamic_cast<Ranker&>(*train(data, settings, progress));
}

double measure(Handle& handle, const Indices& attributes, const RankSettings& settings) {
  return rankerOf(handle.data(), settings, progress())
      .measure()(Bitset(handle.data().attributeCount(), attributes));
}

WeighedMeasure importance(Handle& handle, const RankSettings& settings, std::uint32_t seed) {
  Ranker& ranker = rankerOf(handle.data(), settings, progress().part(0, 2));
  return {importanceOf(ranker.measure(), seed, progress().part(1, 2)), ranker.settings().measure.kind,
          !ranker.measure().weights().empty()};
}

Indices capacityViolation(Index attributeCount, const std::vector<TypedValue>& values) {
  return Capacity(attributeCount, values).violation();
}

TunedRanking rank(Handle& handle, const Cases& cases, const RankSettings& settings, Index top,
                  Index without) {
  const std::size_t parts = settings.tune ? 2 : 1;
  Ranker& ranker = rankerOf(handle.data(without), settings, progress().part(0, parts));
  TunedRanking result{ranker.rank(cases.at(0), top, progress().part(parts - 1, parts)), {}};
  if (const auto& tuning = ranker.tuning()) result.tunings.push_back(*tuning);
  return result;
}

Explanation explainScore(Handle& handle, const Cases& cases, const RankSettings& settings, Index row,
                         Index without) {
  return rankerOf(handle.data(without), settings, progress()).explain(cases.at(0), row);
}

}  // namespace

EMSCRIPTEN_BINDINGS(ranking) {
  choice<MeasureKind>({{"dependency", MeasureKind::dependency},
                       {"information", MeasureKind::information},
                       {"precision", MeasureKind::precision},
                       {"relevance", MeasureKind::relevance},
                       {"typed", MeasureKind::typed},
                       {"fitted", MeasureKind::fitted}});
  choice<Aggregate>({{"choquet", Aggregate::choquet},
                     {"sugeno", Aggregate::sugeno},
                     {"average", Aggregate::average},
                     {"owa", Aggregate::owa},
                     {"topsis", Aggregate::topsis}});
  choice<DistanceKind>({{"plain", DistanceKind::plain},
                        {"learned", DistanceKind::learned},
                        {"raw", DistanceKind::raw},
                        {"tree", DistanceKind::tree}});
  record<TypedValue>("TypedValue")
      .field("attributes", &TypedValue::attributes)
      .field("value", &TypedValue::value);
  record<MeasureSettings>("MeasureSettings")
      .field("kind", &MeasureSettings::kind)
      .field("precision", &MeasureSettings::precision)
      .field("capacity", &MeasureSettings::capacity);
  record<RankSettings>(RankSettings::kName)
      .field("aggregate", &RankSettings::aggregate)
      .field("measure", &RankSettings::measure)
      .field("distances", &RankSettings::distances)
      .field("voters", &RankSettings::voters)
      .field("orness", &RankSettings::orness)
      .field("tune", &RankSettings::tune)
      .field("weights", &RankSettings::weights)
      .field("shapleyWeights", &RankSettings::shapleyWeights);
  record<Tuning>("Tuning")
      .field("measure", &Tuning::measure)
      .field("distances", &Tuning::distances)
      .field("voters", &Tuning::voters)
      .field("accuracy", &Tuning::accuracy)
      .field("sharpness", &Tuning::sharpness)
      .field("contrast", &Tuning::contrast);
  record<Standings>("Standings")
      .field("rows", &Standings::rows)
      .field("scores", &Standings::scores)
      .field("meanDegrees", &Standings::meanDegrees)
      .field("places", &Standings::places);
  record<Answer>("RankVerdict")
      .field("decision", &Answer::decision)
      .field("tied", &Answer::tied)
      .field("evidence", &Answer::evidence);
  record<Ranking>("Ranking")
      .field("verdict", &Ranking::answer)
      .field("standings", &Ranking::standings)
      .field("voted", &Ranking::voted)
      .field("voteCounts", &Ranking::voteCounts)
      .field("voteWeights", &Ranking::voteWeights)
      .field("open", &Ranking::open)
      .field("shared", &Ranking::shared);
  record<TunedRanking>("TunedRanking")
      .field("ranking", &TunedRanking::ranking)
      .field("tunings", &TunedRanking::tunings);
  record<Explanation>("Explanation")
      .field("score", &Explanation::score)
      .field("attributes", &Explanation::attributes)
      .field("codes", &Explanation::codes)
      .field("distances", &Explanation::distances)
      .field("casePositions", &Explanation::casePositions)
      .field("rowPositions", &Explanation::rowPositions)
      .field("scales", &Explanation::scales)
      .field("degrees", &Explanation::degrees)
      .field("measures", &Explanation::measures)
      .field("terms", &Explanation::terms);
  record<Interaction>("Interaction")
      .field("first", &Interaction::first)
      .field("second", &Interaction::second)
      .field("value", &Interaction::value)
      .field("error", &Interaction::error);
  record<Importance>("Importance")
      .field("exact", &Importance::exact)
      .field("shapley", &Importance::shapley)
      .field("errors", &Importance::errors)
      .field("interactions", &Importance::interactions)
      .field("measures", &Importance::measures)
      .field("mobius", &Importance::mobius);
  record<WeighedMeasure>("WeighedMeasure")
      .field("importance", &WeighedMeasure::importance)
      .field("kind", &WeighedMeasure::kind)
      .field("additive", &WeighedMeasure::additive);
  expose<&importance>("importance");
  expose<&measure>("measure");
  expose<&capacityViolation>("capacityViolation");
  expose<&rank>("rank");
  expose<&explainScore>("explainScore");
}

}  // namespace roughcut::bindings
