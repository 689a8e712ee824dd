#pragma once

#include "core/ranking/ranker.hpp"
#include "core/table/training_set.hpp"

namespace roughcut {

/// The Ranker with these settings. With `tune`, it is the one with learned distances and the fitted measure,
/// unless the paper's decides clearly more rows rightly when each is left out in turn.
std::unique_ptr<Ranker> makeRanker(const Dataset& data, const RankSettings& settings, Progress progress = {});

inline std::unique_ptr<Model> fit(TrainingSet& data, const RankSettings& settings, Progress progress) {
  return makeRanker(data, settings, progress);
}

}  // namespace roughcut
