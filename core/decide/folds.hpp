#pragma once

#include <cstdint>

#include "core/table/dataset.hpp"

namespace roughcut {

/// Each row's fold, from 0, with each class spread evenly. A row that takes no part gets kNone. The same seed
/// puts equal rows in the same folds whatever their order. There are fewer folds if there are fewer rows.
Indices stratifiedFolds(const Dataset& data, Index foldCount, std::uint32_t seed);

/// The dataset without one fold's rows.
Dataset trainingSet(const Dataset& data, const Indices& folds, Index fold);

/// One fold's rows, less those that take no part.
Indices testRows(const Dataset& data, const Indices& folds, Index fold);

}  // namespace roughcut
