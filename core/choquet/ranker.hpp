#pragma once

#include <optional>

#include "core/base/work.hpp"
#include "core/choquet/settings.hpp"

namespace roughcut {

struct Verdict {
  /// A concept of the table's tree. When the vote is level, the tied one that is commonest in the table.
  Index decision = 0;
  /// Every decision of a level vote; empty when there is one winner.
  Indices tied;
  /// The best table row for the decision, and its score.
  Index row = 0;
  double score = 0;
};

/// Ranks a dataset's rows against new cases. It learns from the dataset alone, which must outlive it.
class Ranker {
 public:
  Ranker(const Dataset& data, RankSettings settings, Progress progress = {});
  Ranker(Dataset&&, RankSettings, Progress = {}) = delete;

  Verdict decide(const Case& newCase);
  [[nodiscard]] const std::optional<Tuning>& tuning() const { return tuning_; }

 private:
  const Dataset* data_;
  Measure measure_;
  std::optional<Tuning> tuning_;
};

}  // namespace roughcut
