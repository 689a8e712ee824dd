#pragma once

#include <memory>

#include "core/base/work.hpp"
#include "core/model/model.hpp"
#include "core/table/training_set.hpp"

namespace roughcut {

struct DominanceSettings {
  static constexpr const char* kName = "DominanceSettings";

  /// Whether `epsilon` is chosen inside the table. Then so is a greater `minSupport`, and rules that get no
  /// points are dropped.
  bool tune = true;
  double epsilon = 0;
  Count minSupport = 1;
  /// Multiplies the work budget.
  double effort = 1;

  bool operator==(const DominanceSettings&) const = default;
};

/// Monotone "at least" and "at most" rules: see ScoredRules.
std::unique_ptr<Model> fit(TrainingSet& data, const DominanceSettings& settings, Progress progress);

}  // namespace roughcut
