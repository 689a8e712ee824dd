#pragma once

#include <cstdint>

#include "core/base/error.hpp"
#include "core/table/dataset.hpp"

namespace roughcut {

inline constexpr Index kUsualFolds = 10;

inline Error tooFewRows() {
  return {"too-few-rows",
          "Cross-validation needs rows in at least two folds. Add rows, or change the folds."};
}

/// Each row's fold, from 0, with each class spread evenly. A row that takes no part gets kNone. The same seed
/// puts equal rows in the same folds whatever their order. There are fewer folds if there are fewer rows.
Indices stratifiedFolds(const Dataset& data, Index foldCount, std::uint32_t seed);

/// Each row's fold, and how many of the folds, from the first, are tested.
struct Folds {
  Indices ofRow;
  Index tested = 0;
};

/// Stratified folds, of which only as many are tested, made smaller if need be, as hold about `sample` rows.
Folds sampledFolds(const Dataset& data, Index foldCount, std::uint32_t seed, Index sample);

/// The dataset without one fold's rows.
Dataset trainingSet(const Dataset& data, const Indices& folds, Index fold);

/// One fold's rows, less those that take no part.
Indices testRows(const Dataset& data, const Indices& folds, Index fold);

}  // namespace roughcut
