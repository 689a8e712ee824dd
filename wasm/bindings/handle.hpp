#pragma once

#include <memory>
#include <vector>

#include "core/table/training_set.hpp"

namespace roughcut::bindings {

/// An open table inside WebAssembly: the one object that JavaScript must delete.
class Handle {
 public:
  Table table;

  /// What is learned from: the table, which must be finished, or all of it but one row. A row with a count is
  /// that many rows, so only one of them goes.
  TrainingSet& data(Index without = kNone) {
    if (without == kNone) {
      if (!whole_) whole_ = std::make_unique<TrainingSet>(table);
      return *whole_;
    }
    if (!lessOne_ || without != leftOut_) {
      std::vector<Count> counts = table.counts;
      counts[without] -= counts[without] > 0 ? 1 : 0;
      lessOne_ = std::make_unique<TrainingSet>(table, std::move(counts));
      leftOut_ = without;
    }
    return *lessOne_;
  }

 private:
  std::unique_ptr<TrainingSet> whole_;
  std::unique_ptr<TrainingSet> lessOne_;
  Index leftOut_ = kNone;
};

/// Cases one after another, each with a cell for every column.
struct Cases {
  Index count = 0;
  std::vector<std::int32_t> codes;
  std::vector<double> numbers;

  [[nodiscard]] Case at(Index index) const {
    Case cells(codes.size() / count);
    for (std::size_t column = 0; column < cells.size(); ++column) {
      cells[column] = {codes[index * cells.size() + column], numbers[index * cells.size() + column]};
    }
    return cells;
  }
};

}  // namespace roughcut::bindings
