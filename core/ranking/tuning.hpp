#pragma once

#include "core/base/work.hpp"
#include "core/ranking/settings.hpp"

namespace roughcut {

/// Picks the measure, the distances and the number of voters for the settings' aggregate, by leaving out one
/// row of the dataset at a time. The pick depends neither on the order of the rows nor on the values' names.
Tuning tune(const Dataset& data, const RankSettings& settings, Progress progress = {});

}  // namespace roughcut
