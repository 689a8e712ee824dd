#include "core/ranking/soft_vote.hpp"

#include <algorithm>
#include <numeric>

namespace roughcut {
namespace {

// These shape the model.
/// Added to every lift, so that no decision is impossible.
constexpr double kLiftFloor = 0.02;
/// All rows vote up to this many distinct rows and cells. Beyond either, only the nearest do.
constexpr Index kMaxAllVoting = 5000;
constexpr std::size_t kMaxAllVotingCells = 250'000;
/// They are at least this many, and more in a wide table, where a tree finds them less surely.
constexpr Index kMinVoters = 600;
constexpr Index kVotersPerColumn = 30;
constexpr Index kLeafSize = 96;
/// The items of a node that choose its split.
constexpr Index kSampleSize = 32;

}  // namespace

void Ballot::reset(Index classCount) {
  votes.resize(classCount);
  for (Index classIndex = 0; classIndex < classCount; ++classIndex) votes[classIndex] = {classIndex};
}

void Ballot::settle(const Dataset& data, std::span<const double> rows, double contrast) {
  total = 0;
  for (const Vote& vote : votes) total += vote.weight;
  const double allRows = std::accumulate(rows.begin(), rows.end(), 0.0);
  lifts.resize(votes.size());
  liftRates.resize(votes.size());
  for (Index at = 0; at < votes.size(); ++at) {
    liftRates[at] = allRows / std::max(rows[at], 1.0);
    lifts[at] = votes[at].weight / total * liftRates[at] + kLiftFloor;
  }
  const double maxLift = std::ranges::max(lifts);
  double sum = 0;
  for (Index at = 0; at < votes.size(); ++at)
    sum += votes[at].share = data.classTotal(at) * std::pow(lifts[at] / maxLift, contrast);
  for (Vote& vote : votes) vote.share /= sum;
}

SoftVote::SoftVote(const Dataset& data, Voters voters, Indices items, std::vector<double> weights)
    : data_(&data), voters_(std::move(voters)), weights_(std::move(weights)), nodes_{{0, data.size()}} {
  const bool allVote = data.size() <= kMaxAllVoting && data.size() * weights_.size() <= kMaxAllVotingCells;
  for (Index node = 0; !allVote && node < nodes_.size(); ++node) split(node, items);
  for (const Node& node : nodes_) {
    if (node.children == 0)
      voters_.seat(std::span(items).subspan(node.begin, node.end - node.begin), node.begin);
  }
}

Index SoftVote::voterCount() const {
  if (nodes_.size() == 1) return data_->size();
  return std::min(data_->size(),
                  std::max(kMinVoters, kVotersPerColumn * static_cast<Index>(weights_.size())));
}

double SoftVote::costOf(Index item) const {
  double cost = 0;
  for (Index column = 0; column < weights_.size(); ++column)
    cost += weights_[column] * voters_.gap(column, data_->codes(voters_.attributes()[column])[item]);
  return cost;
}

/// Splits near the median of the column in which sampled pairs of the node's items differ at the greatest
/// cost.
void SoftVote::split(Index node, Indices& items) {
  const std::span<Index> own =
      std::span(items).subspan(nodes_[node].begin, nodes_[node].end - nodes_[node].begin);
  if (own.size() <= kLeafSize) return;
  Index widest = 0;
  double maxWidth = 0;
  for (Index column = 0; column < weights_.size(); ++column) {
    const std::span<const Index> codes = data_->codes(voters_.attributes()[column]);
    double width = 0;
    for (Index at = 0; at < kSampleSize; at += 2)
      width += weights_[column] * voters_.gapBetween(column, codes[own[at]], codes[own[at + 1]]);
    if (width <= maxWidth) continue;
    maxWidth = width;
    widest = column;
  }
  if (maxWidth == 0) return;
  const std::span<const Index> codes = data_->codes(voters_.attributes()[widest]);
  Indices sample(kSampleSize);
  for (Index at = 0; at < kSampleSize; ++at) sample[at] = codes[own[at]];
  std::sort(sample.begin(), sample.end());
  const Index median = sample[kSampleSize / 2];
  const Index cut = median > sample.front() ? median : *std::ranges::upper_bound(sample, median);
  // Both sides keep their scattered order, so that their first items are a fair sample again.
  Indices upper;
  Index lowerSize = 0;
  Index below = 0;
  for (const Index item : own) {
    if (codes[item] >= cut) {
      upper.push_back(item);
    } else {
      own[lowerSize++] = item;
      below = std::max(below, codes[item]);
    }
  }
  std::ranges::copy(upper, own.begin() + lowerSize);
  const Index begin = nodes_[node].begin;
  const Index end = nodes_[node].end;
  nodes_[node] = {begin, end, static_cast<Index>(nodes_.size()), widest, below, cut};
  nodes_.push_back({begin, begin + lowerSize});
  nodes_.push_back({begin + lowerSize, end});
}

/// A node is as far from the case as the weighted gaps to the splits that must be crossed to reach it.
Indices SoftVote::nearestLeaves(const Case& cells) const {
  Indices leaves;
  std::vector<std::pair<double, Index>> waiting{{0, 0}};
  for (Index seated = 0; seated < voterCount() && !waiting.empty();) {
    const auto nearest = std::ranges::min_element(waiting);
    auto [cost, node] = *nearest;
    waiting.erase(nearest);
    while (nodes_[node].children != 0) {
      const Node& split = nodes_[node];
      const Index attribute = voters_.attributes()[split.column];
      const double toLower = voters_.gap(split.column, split.below);
      const double toUpper = voters_.gap(split.column, split.cut);
      const Cell& cell = cells[attribute];
      const bool byCode = cell.code >= 0 && std::isnan(cell.number);
      const bool missingAbove =
          split.cut == data_->column(attribute).missingCode() && !std::isnan(cell.number);
      const bool upper =
          byCode ? static_cast<Index>(cell.code) >= split.cut : !missingAbove && toUpper < toLower;
      waiting.emplace_back(cost + weights_[split.column] * (upper ? toLower : toUpper),
                           split.children + (upper ? 0 : 1));
      node = split.children + (upper ? 1 : 0);
    }
    leaves.push_back(node);
    seated += nodes_[node].end - nodes_[node].begin;
  }
  return leaves;
}

/// Fills seats_ and costs_ for the voters on the case at hand.
void SoftVote::scoreVoters(const Case& cells) {
  seats_.clear();
  costs_.clear();
  for (const Index leaf : nearestLeaves(cells)) {
    const Index begin = nodes_[leaf].begin;
    const Index size = nodes_[leaf].end - begin;
    const std::size_t first = seats_.size();
    seats_.resize(first + size);
    std::iota(&seats_[first], &seats_[first] + size, begin);
    costs_.resize(first + size);
    gaps_.resize(size);
    for (Index column = 0; column < weights_.size(); ++column)
      voters_.addGaps(column, begin, static_cast<float>(weights_[column]), gaps_, &costs_[first]);
  }
}

const Ballot& SoftVote::hold(const Case& cells, const Kernel& kernel, Index leftOut) {
  if (leftOut == kNone)
    voters_.setCase(cells);
  else
    voters_.setItem(leftOut);
  scoreVoters(cells);
  const std::span<const Voters::Seat> seats = voters_.seats();
  voteWeights_.resize(seats_.size());
  for (std::size_t at = 0; at < seats_.size(); ++at) {
    const bool absent = seats[seats_[at]].countWithout(leftOut) == 0;
    voteWeights_[at] = absent ? INFINITY : costs_[at] * static_cast<float>(kernel.sharpness);
  }
  costsToWeights(voteWeights_);

  // Of best rows that tie, the first in the table is named.
  const auto isLater = [&](Index a, Index b) { return data_->rowsOf(a).front() > data_->rowsOf(b).front(); };
  ballot_.reset(data_->classCount());
  weightedCosts_.assign(data_->classCount(), 0);
  for (std::size_t at = 0; at < seats_.size(); ++at) {
    const Voters::Seat& seat = seats[seats_[at]];
    const Count count = seat.countWithout(leftOut);
    const double weight = count * static_cast<double>(voteWeights_[at]);
    Vote& vote = ballot_.votes[seat.classIndex];
    vote.count += count;
    vote.weight += weight;
    weightedCosts_[seat.classIndex] += weight * costs_[at];
    if (vote.item != kNone &&
        (costs_[at] > vote.cost || (costs_[at] == vote.cost && isLater(seat.item, vote.item))))
      continue;
    vote.cost = costs_[at];
    vote.item = seat.item;
  }
  std::vector<double> rows(data_->classCount());
  for (Index at = 0; at < rows.size(); ++at) rows[at] = data_->classTotal(at);
  if (leftOut != kNone) --rows[data_->classes()[leftOut]];
  ballot_.settle(*data_, rows, kernel.contrast);
  return ballot_;
}

}  // namespace roughcut
