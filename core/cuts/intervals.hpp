#pragma once

#include <memory>
#include <vector>

#include "core/cuts/cuts.hpp"
#include "core/table/training_set.hpp"

namespace roughcut {

/// Whether a column's values stand for their intervals: a numeric one's do, and an ordinal one's once the
/// user has chosen its cuts.
bool hasIntervals(const Column& column);

/// A dataset with each number replaced by its interval, so that measurements that never repeat can still be
/// indiscernible. The cuts are the user's, else the entropy cuts; a column with none is one interval. Rows
/// and attributes keep their numbers, and a missing cell stays a value of its own. The source must outlive
/// it.
class Intervals {
 public:
  explicit Intervals(TrainingSet& source);

  /// The source itself when no column has intervals.
  [[nodiscard]] TrainingSet& data() { return data_ ? *data_ : *source_; }
  /// An attribute's cuts, rising. Its code k lies above k of them, and the missing code follows the last.
  [[nodiscard]] const std::vector<Cut>& cuts(Index attribute) const { return cuts_[attribute]; }

 private:
  TrainingSet* source_;
  std::vector<std::vector<Cut>> cuts_;
  Table table_;
  std::unique_ptr<TrainingSet> data_;
};

/// For each code of a column, the missing one last, the number of its interval between the cuts.
Indices intervalCodes(const Column& column, const std::vector<Cut>& cuts);

}  // namespace roughcut
