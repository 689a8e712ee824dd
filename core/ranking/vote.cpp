#include "core/ranking/vote.hpp"

#include <algorithm>

namespace roughcut {
namespace {

/// Votes closer than this share differ only by rounding.
constexpr double kLevelShare = 1e-10;

bool level(const Vote& a, const Vote& b) { return std::abs(a.weight - b.weight) <= kLevelShare * a.weight; }

}  // namespace

std::vector<Vote> holdVote(const Dataset& data, std::span<const Scored> sorted, Count voters) {
  std::vector<Vote> votes;
  const std::span<const Scored> voting = votersOf(sorted, voters);
  const double range = voting.back().cost - voting.front().cost;
  const double slope = range > 0 ? (1 - 1.0 / voters) / range : 0;
  for (const Scored& voter : voting) {
    const Index classIndex = data.classes()[voter.item];
    auto vote = std::ranges::find(votes, classIndex, &Vote::classIndex);
    if (vote == votes.end()) vote = votes.insert(vote, {classIndex, 0, 0, voter});
    vote->count += voter.count;
    vote->weight += voter.count * (1 - slope * (voter.cost - voting.front().cost));
  }
  const auto stronger = [&](const Vote& a, const Vote& b) {
    if (!level(a, b)) return a.weight > b.weight;
    const Count first = data.classTotal(a.classIndex);
    const Count second = data.classTotal(b.classIndex);
    return first != second ? first > second : a.classIndex < b.classIndex;
  };
  for (auto next = votes.begin(); next != votes.end(); ++next)
    std::iter_swap(next, std::min_element(next, votes.end(), stronger));
  return votes;
}

Index winnerCount(std::span<const Vote> votes) {
  return static_cast<Index>(
      std::ranges::count_if(votes, [&](const Vote& vote) { return level(votes[0], vote); }));
}

}  // namespace roughcut
