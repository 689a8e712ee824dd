#pragma once

#include <memory>

#include "core/base/work.hpp"
#include "core/ranking/soft_vote.hpp"

namespace roughcut {

struct Fit {
  /// One for each attribute, with a sum of 1.
  std::vector<double> weights;
  Kernel kernel;
  std::unique_ptr<SoftVote> vote;
};

/// Fits an additive measure and its vote, starting from the weights given. The dataset and its learned
/// distances must outlive the result.
Fit fitVote(const Dataset& data, std::span<const Distance> distances, std::span<const double> start,
            Progress progress);

}  // namespace roughcut
