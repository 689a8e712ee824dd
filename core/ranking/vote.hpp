#pragma once

#include <span>
#include <vector>

#include "core/ranking/shortlist.hpp"

namespace roughcut {

/// One decision's part in a vote.
struct Vote {
  Index classIndex = 0;
  /// The sum of its voters' counts, and of those counts times the voters' weights. The best row weighs 1.
  Count count = 0;
  double weight = 0;
  /// From 0 to 1. The greatest wins.
  double share = 0;
  /// Its best voter, or kNone when it has none, and that voter's cost.
  Index item = kNone;
  double cost = 0;
};

/// The vote among the first `voters` rows of a sorted list. A row's weight falls with its score, from 1 for
/// the best to 1 / `voters` for the last.
std::vector<Vote> holdVote(const Dataset& data, std::span<const Scored> sorted, Count voters);

/// Sorts the strongest first, and returns how many tie at the head. Of those, the commonest in the dataset
/// comes first.
Index sortVotes(const Dataset& data, std::vector<Vote>& votes);

}  // namespace roughcut
