#include "core/decide/method.hpp"

#include <optional>
#include <utility>

#include "core/importance/importance.hpp"
#include "core/measure/settings.hpp"
#include "core/model/folds.hpp"
#include "core/model/recent.hpp"
#include "core/model/shares.hpp"

namespace roughcut {
namespace {

constexpr Index kCalibrationFolds = 5;
/// How far a vote can be trusted hardly depends on the last rules that a long search finds.
constexpr double kCalibrationEffort = 0.2;

// These affect only speed and memory. A small table keeps enough models for a page that shows every method.
constexpr std::size_t kModelsKept = 24;
constexpr std::size_t kModelsKeptOfLargeTable = 3;
constexpr std::size_t kLargeTableCells = 500'000;

struct ShapleyValues {
  explicit ShapleyValues(const Dataset& data) : values(importanceOf(*makeMeasure(data, {}), 1).shapley) {}

  std::vector<double> values;
};

template <class Settings>
Method settleOne(TrainingSet& data, Settings settings, Progress progress) {
  if constexpr (requires { settings.shapleyWeights; }) {
    if (std::exchange(settings.shapleyWeights, false)) settings.setWeights(data.kept<ShapleyValues>().values);
  }
  if constexpr (requires { settle(data, settings, progress); }) return settle(data, settings, progress);
  return settings;
}

std::unique_ptr<Model> fitSettled(TrainingSet& data, const Method& method, Progress progress) {
  return std::visit([&](const auto& settings) { return fit(data, settings, progress); }, method);
}

struct Trained {
  Method method;
  std::shared_ptr<Model> model;
  std::optional<Calibration> calibration;
};

Trained& trained(TrainingSet& data, const Method& method, Progress progress) {
  const bool large = std::size_t{data.size()} * data.attributeCount() > kLargeTableCells;
  return data.kept<Recent<Method, Trained>>().get(method, large ? kModelsKeptOfLargeTable : kModelsKept, [&] {
    const Method chosen = settled(data, method, progress.part(0, 2));
    return Trained{chosen, fitSettled(data, chosen, chosen == method ? progress : progress.part(1, 2)), {}};
  });
}

/// Adds what the method answers for a fold's rows, after learning from the others.
void holdOut(const Dataset& data, const Method& method, const Fold& fold, Progress progress,
             Calibrator& calibrator) {
  TrainingSet part(data.table(), countsWithout(data, fold));
  if (part.size() == 0) return;
  std::unique_ptr<Model> model;
  try {
    model = fitSettled(part, method, progress);
  } catch (const Error&) {
    model = nullptr;  // The fold took what the method needs, such as the second class.
  }
  for (std::size_t at = 0; at < fold.rows.size(); ++at) {
    const Index row = fold.rows[at];
    calibrator.add(part, model ? model->decide(caseOf(data.table(), row)) : majorityAnswer(part), row,
                   fold.counts[at]);
  }
}

}  // namespace

Method settled(TrainingSet& data, const Method& method, Progress progress) {
  data.requireRows();
  return std::visit([&](const auto& settings) { return settleOne(data, settings, progress); }, method);
}

std::shared_ptr<Model> train(TrainingSet& data, const Method& method, Progress progress) {
  return trained(data, method, progress).model;
}

Calibration calibrationOf(TrainingSet& data, const Method& method, Progress progress) {
  Trained& known = trained(data, method, {});
  const Count rows = known.model->calibrationRows();
  if (rows == 0) return {};
  if (!known.calibration) {
    Calibrator calibrator(data);
    const std::vector<Fold> folds = stratifiedFolds(data, kCalibrationFolds, 1, rows);
    Method quicker = known.method;
    if (auto* voting = std::get_if<VotingSettings>(&quicker)) voting->rules.effort *= kCalibrationEffort;
    for (std::size_t at = 0; at < folds.size(); ++at)
      holdOut(data, quicker, folds[at], progress.part(at, folds.size()), calibrator);
    known.calibration = calibrator.fit();
  }
  return *known.calibration;
}

}  // namespace roughcut
