#pragma once

#include <span>
#include <vector>

#include "core/ranking/scorer.hpp"

namespace roughcut {

/// Costs and sums of gaps that differ by no more than this differ only by rounding, and tie.
inline constexpr double kTie = 1e-11;

/// An item's standing. The lower cost is better, and then the lower sum of gaps.
struct Scored {
  double cost = 0;
  double gapSum = 0;
  /// The item's first row, which only orders the list of tied items.
  Index row = 0;
  Index item = 0;
  Count count = 0;

  [[nodiscard]] bool tiesWith(const Scored& other) const {
    return cost == other.cost && gapSum == other.gapSum;
  }
};

/// Sorts the best first, and gives tied items the very same numbers.
void sortScored(std::vector<Scored>& list);

/// The first of a sorted list that have `voters` rows between them, and all that tie with the last.
std::span<const Scored> votersOf(std::span<const Scored> sorted, Count voters);

/// Collects the voters and the `top` best items, and tells a search what can no longer be among them.
class Shortlist {
 public:
  Shortlist(const Dataset& data, Count voters, Index top) : data_(&data), voters_(voters), top_(top) {}

  /// The greatest cost with which an item with this sum of gaps, and this first row, would get in.
  [[nodiscard]] double limit(double gapSum, Index row = 0) const {
    const bool winsTie = gapSum < last_.gapSum - kTie || (gapSum <= last_.gapSum + kTie && row <= last_.row);
    return last_.cost + (winsTie ? kTie : -kTie);
  }

  /// Scores an item, as far as it takes to know whether it gets in.
  void offer(Index item, const Gaps& gaps, double gapSum, Scorer& scorer);
  /// Sorts the items, and drops those that are no longer needed.
  const std::vector<Scored>& settle();

 private:
  const Dataset* data_;
  Count voters_;
  Index top_;
  std::vector<Scored> items_;
  std::size_t settleAt_ = 1;
  Scored last_{Scorer::kNoLimit};
};

}  // namespace roughcut
