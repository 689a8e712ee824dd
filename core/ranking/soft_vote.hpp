#pragma once

// The vote of the fitted ranking. Every row votes for its decision with the weight
// exp(−sharpness · (1 − score)). A decision's lift is its share of that vote over its share of the table, and
// its probability is in proportion to (share of the table) · (lift + a small floor)^contrast. With contrast 1
// the probabilities are the shares of the vote. A broad vote with a high contrast adds up weak evidence from
// many columns, as a linear model does, and a sharp one follows the nearest rows.
//
// In a long table only the nearest rows vote, so that a case costs the same however long the table is. They
// are the first leaves of a k-d tree in best-bin-first order (Beis and Lowe, 1997).

#include "core/ranking/vote.hpp"
#include "core/ranking/voters.hpp"

namespace roughcut {

/// How a vote's weights become probabilities.
struct Kernel {
  double sharpness = 0;
  double contrast = 0;
};

/// A vote's weights by class, and what follows from them.
struct Ballot {
  std::vector<Vote> votes;
  /// By class: the lift with its floor, and how much it rises for each share of the vote.
  std::vector<double> lifts;
  std::vector<double> liftRates;
  double total = 0;

  /// Empties the votes.
  void reset(Index classCount);
  /// Sets the shares. `rows` gives by class the rows that the voters were drawn from.
  void settle(const Dataset& data, std::span<const double> rows, double contrast);
};

class SoftVote {
 public:
  /// Takes all items in a scattered order, and one weight for each of the voters' attributes, with a sum
  /// of 1.
  SoftVote(const Dataset& data, Voters voters, Indices items, std::vector<double> weights);

  /// The case must be filled. With `leftOut`, the case is a row of that item, and that row does not vote.
  const Ballot& hold(const Case& cells, const Kernel& kernel, Index leftOut = kNone);
  /// After hold(): by class, the sum of each voter's weight times its cost, 1 − score.
  [[nodiscard]] const std::vector<double>& weightedCosts() const { return weightedCosts_; }
  /// After hold(): an item's cost, in double precision.
  [[nodiscard]] double costOf(Index item) const;
  /// About how many distinct rows vote on a case.
  [[nodiscard]] Index voterCount() const;

 private:
  struct Node {
    Index begin = 0;
    Index end = 0;
    /// The first of two, which has the codes below `cut` in `column`; 0 for a leaf.
    Index children = 0;
    Index column = 0;
    /// The greatest code on the lower side, and the least on the upper.
    Index below = 0;
    Index cut = 0;
  };

  void split(Index node, Indices& items);
  [[nodiscard]] Indices nearestLeaves(const Case& cells) const;
  void scoreVoters(const Case& cells);

  const Dataset* data_;
  Voters voters_;
  std::vector<double> weights_;
  std::vector<Node> nodes_;
  Ballot ballot_;
  std::vector<double> weightedCosts_;
  // By voter of the case at hand.
  Indices seats_;
  std::vector<float> gaps_;
  std::vector<float> costs_;
  std::vector<float> voteWeights_;
};

}  // namespace roughcut
