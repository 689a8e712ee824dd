#pragma once

#include <span>
#include <vector>

#include "core/ranking/shortlist.hpp"

namespace roughcut {

/// One decision's part in a vote.
struct Vote {
  Index classIndex = 0;
  /// The sum of its voters' counts, and of those counts times the voters' weights.
  Count count = 0;
  double weight = 0;
  Scored best;
};

/// The vote among the first `voters` rows of a sorted list, strongest first. A row's weight falls with its
/// score, from 1 for the best to 1 / `voters` for the last. Of decisions that are level, the commonest in the
/// dataset comes first.
std::vector<Vote> holdVote(const Dataset& data, std::span<const Scored> sorted, Count voters);

/// How many decisions of a vote are level at its head.
Index winnerCount(std::span<const Vote> votes);

}  // namespace roughcut
