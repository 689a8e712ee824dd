#include "core/choquet/vote.hpp"

#include <algorithm>

namespace roughcut {
namespace {

bool level(const Vote& a, const Vote& b) { return std::abs(a.weight - b.weight) <= kLevel * a.weight; }

}  // namespace

std::vector<Vote> holdVote(const Dataset& data, std::span<const Scored> sorted, Count voters) {
  std::vector<Vote> votes;
  for (const Scored& voter : votersOf(data, sorted, voters)) {
    const Index classIndex = data.classes()[voter.item];
    auto vote = std::ranges::find(votes, classIndex, &Vote::classIndex);
    if (vote == votes.end()) vote = votes.insert(vote, {classIndex, 0, 0, voter});
    vote->count += data.counts()[voter.item];
    vote->weight += data.counts()[voter.item];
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
