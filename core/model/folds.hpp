#pragma once

// Splitting a dataset for validation. A row of count c is split as c equal rows would be, and no split
// depends on the order of the rows. No fold is empty.

#include <cstdint>
#include <vector>

#include "core/base/error.hpp"
#include "core/table/dataset.hpp"

namespace roughcut {

inline constexpr Index kDefaultFolds = 10;

inline Error tooFewRows() {
  return {"too-few-rows",
          "Cross-validation needs rows in at least two folds. Add rows, or change the folds."};
}

/// What is held out of one training.
struct Fold {
  /// Rows of the table, rising, and how much of each one's count is held out.
  Indices rows;
  std::vector<Count> counts;
  /// How many equal folds this one stands for.
  Count repeats = 1;
};

/// Seeded folds with each class spread evenly; fewer than `count` if there are fewer rows. With a `sample`,
/// only as many folds are given, made smaller if need be, as hold about that many rows.
std::vector<Fold> stratifiedFolds(const Dataset& data, Index count, std::uint32_t seed, Count sample = kNone);

std::vector<Fold> leaveOneOut(const Dataset& data);

/// The folds that hold whole rows, from each row's fold. Those count from 0.
std::vector<Fold> givenFolds(const Dataset& data, const Indices& foldOfRow);

/// The rows' counts that a fold leaves to learn from.
std::vector<Count> countsWithout(const Dataset& data, const Fold& fold);

}  // namespace roughcut
