#include "core/ranking/vote.hpp"

#include <algorithm>

#include "core/base/sort.hpp"

namespace roughcut {

std::vector<Vote> holdVote(const Dataset& data, std::span<const Scored> sorted, Count voters) {
  std::vector<Vote> votes;
  if (sorted.empty()) return votes;
  const std::span<const Scored> voting = votersOf(sorted, voters);
  const double range = voting.back().cost - voting.front().cost;
  const double slope = range > 0 ? (1 - 1.0 / voters) / range : 0;
  double total = 0;
  for (const Scored& voter : voting) {
    const Index classIndex = data.classes()[voter.item];
    auto vote = std::ranges::find(votes, classIndex, &Vote::classIndex);
    if (vote == votes.end()) vote = votes.insert(vote, {classIndex, 0, 0, 0, voter.item, voter.cost});
    const double weight = voter.count * (1 - slope * (voter.cost - voting.front().cost));
    vote->count += voter.count;
    vote->weight += weight;
    total += weight;
  }
  for (Vote& vote : votes) vote.share = vote.weight / total;
  return votes;
}

Index sortVotes(const Dataset& data, std::vector<Vote>& votes) {
  /// Shares closer than this differ only by rounding.
  constexpr double kTiedShare = 1e-10;
  double top = 0;
  for (const Vote& vote : votes) top = std::max(top, vote.share);
  const auto wins = [&](const Vote& vote) { return vote.share >= top - kTiedShare; };
  stableSort(votes, [&](const Vote& a, const Vote& b) {
    if (a.share != b.share && !(wins(a) && wins(b))) return a.share > b.share;
    const Count first = data.classTotal(a.classIndex);
    const Count second = data.classTotal(b.classIndex);
    return first != second ? first > second : a.classIndex < b.classIndex;
  });
  return static_cast<Index>(std::ranges::count_if(votes, wins));
}

}  // namespace roughcut
