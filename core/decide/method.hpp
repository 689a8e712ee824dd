#pragma once

// The one way to train. Deciding, validation, tuning and export all get their model here.

#include <memory>
#include <variant>

#include "core/capacity/score.hpp"
#include "core/decide/calibration.hpp"
#include "core/dominance/fit.hpp"
#include "core/list/model.hpp"
#include "core/ranking/tuning.hpp"
#include "core/voting/voting.hpp"

namespace roughcut {

/// A way to decide cases. Each of these has, in its own folder,
///
///     std::unique_ptr<Model> fit(TrainingSet&, const Settings&, Progress);
///
/// One that picks some of its settings by validation also has
///
///     Settings settle(TrainingSet&, Settings, Progress);
///
/// which runs first, and only once for the several trainings of a calibration.
using Method = std::variant<RankSettings, VotingSettings, DominanceSettings, ListSettings, ScoreSettings>;

/// The method with nothing left to pick: its Shapley weights found, and settle() applied.
Method settled(TrainingSet& data, const Method& method, Progress progress = {});

/// The set keeps the last few models, so asking again costs nothing. It must outlive the model.
std::shared_ptr<Model> train(TrainingSet& data, const Method& method, Progress progress = {});

/// What turns the shares of that model into probabilities. It is fitted, on first use, to what the method
/// answers for rows that it has not seen.
Calibration calibrationOf(TrainingSet& data, const Method& method, Progress progress = {});

}  // namespace roughcut
