// Divide and conquer, with the maximal-discernibility heuristic (Nguyen, 1998). A block is all the items that
// meet some conditions. One that holds an item of the goal and is not yet accurate is split by the column, or
// the cut, that tells most of its goal from most of its negatives. That favours even splits, so the paths are
// short. No rule is ever checked against the whole table: its block is all that it matches.

#include "core/rules/partition.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace roughcut {
namespace {

/// A split is chosen on this many of a block's goal, and as many of its negatives.
constexpr std::size_t kSample = 32;

/// A key above an item, or above a side, so that one sort groups them.
using Keyed = std::uint64_t;
Keyed keyed(Index key, Index low) { return Keyed{key} << 32U | low; }
Index keyOf(Keyed entry) { return static_cast<Index>(entry >> 32U); }
Index lowOf(Keyed entry) { return static_cast<Index>(entry); }

/// How many of the goal, and how many negatives.
using Sides = std::array<std::uint64_t, 2>;

struct Split {
  Index attribute = kNone;
  /// For a column with thresholds, the place of the cut.
  Index cut = kNone;
  /// The pairs of a goal item and a negative that it leaves together.
  std::uint64_t together = 0;
};

class Partition {
 public:
  Partition(const Target& target, const Bitset& goal) : target_(target), data_(target.data), goal_(goal) {}

  std::vector<MinedRule> rules;

  void cover(std::span<Keyed> block, const Indices& ids) {
    Count inside = 0;
    Count outside = 0;
    for (Indices& side : sides_) side.clear();
    for (const Keyed entry : block) {
      const Index item = lowOf(entry);
      const bool negative = target_.negatives.test(item);
      (negative ? outside : inside) += data_.counts()[item];
      if (negative || goal_.test(item)) sides_[negative ? 1 : 0].push_back(item);
    }
    if (sides_[0].empty() || inside < target_.settings.minSupport) return;
    if (target_.settings.accurate(inside, outside)) {
      rules.push_back(target_.ruleOf(ids, inside, inside + outside, sides_[0].front()));
      return;
    }
    Split split = bestSplit(kSample);
    if (split.attribute == kNone) split = bestSplit(block.size());
    if (split.attribute == kNone) return;
    for (Keyed& entry : block) entry = keyed(literalOf(split, lowOf(entry)), lowOf(entry));
    std::sort(block.data(), block.data() + block.size());
    for (std::size_t begin = 0, end = 0; begin < block.size(); begin = end) {
      const Index id = keyOf(block[begin]);
      while (end < block.size() && keyOf(block[end]) == id) ++end;
      Indices longer = ids;
      conjoin(target_.literals, longer, id);
      cover(block.subspan(begin, end - begin), longer);
    }
  }

 private:
  /// The literal that an item's part of the block meets.
  [[nodiscard]] Index literalOf(const Split& split, Index item) const {
    return target_.literals.idMet(split.attribute, data_.codes(split.attribute)[item], split.cut);
  }

  /// Has no attribute if none tells any pair of the sample apart.
  Split bestSplit(std::size_t sample) {
    const Sides all{std::min(sample, sides_[0].size()), std::min(sample, sides_[1].size())};
    Split best{kNone, kNone, all[0] * all[1]};
    for (Index attribute = 0; attribute < data_.attributeCount() && best.together > 0; ++attribute) {
      sample_.clear();
      for (Index side = 0; side < 2; ++side) {
        for (std::uint64_t at = 0; at < all[side]; ++at)
          sample_.push_back(
              keyed(data_.codes(attribute)[sides_[side][at * sides_[side].size() / all[side]]], side));
      }
      std::sort(sample_.data(), sample_.data() + sample_.size());
      if (data_.column(attribute).thresholds)
        tryCuts(attribute, all, best);
      else
        tryValues(attribute, best);
    }
    return best;
  }

  void tryValues(Index attribute, Split& best) const {
    std::uint64_t together = 0;
    Sides equal{};
    for (std::size_t at = 0; at < sample_.size(); ++at) {
      if (at > 0 && keyOf(sample_[at]) != keyOf(sample_[at - 1])) equal = {};
      ++equal[lowOf(sample_[at])];
      together += equal[1 - lowOf(sample_[at])];
    }
    if (together < best.together) best = {attribute, kNone, together};
  }

  /// Missing cells sort last, and are a part of their own under every cut.
  void tryCuts(Index attribute, const Sides& all, Split& best) const {
    const std::vector<Cut>& cuts = target_.literals.cutting().cuts[attribute];
    if (cuts.empty()) return;
    std::size_t known = sample_.size();
    Sides missing{};
    while (known > 0 && keyOf(sample_[known - 1]) == data_.column(attribute).missingCode())
      ++missing[lowOf(sample_[--known])];
    Sides below{};
    auto cut = cuts.begin();
    for (std::size_t at = 0; at < known;) {
      cut = std::ranges::lower_bound(cut, cuts.end() - 1, keyOf(sample_[at]), {}, &Cut::below);
      const std::size_t from = at;
      for (; at < known && keyOf(sample_[at]) <= cut->below; ++at) ++below[lowOf(sample_[at])];
      const std::uint64_t together = below[0] * below[1] + missing[0] * missing[1] +
                                     (all[0] - missing[0] - below[0]) * (all[1] - missing[1] - below[1]);
      if (together < best.together) best = {attribute, static_cast<Index>(cut - cuts.begin()), together};
      if (at == from) break;
    }
  }

  const Target& target_;
  const Dataset& data_;
  const Bitset& goal_;
  /// The goal and the negatives of the block that is being split.
  std::array<Indices, 2> sides_;
  std::vector<Keyed> sample_;
};

}  // namespace

std::vector<MinedRule> coverByPartition(const Target& target, const Bitset& goal) {
  std::vector<Keyed> items(target.data.size());
  for (Index item = 0; item < items.size(); ++item) items[item] = item;
  Partition partition(target, goal);
  partition.cover(items, {});
  return std::move(partition.rules);
}

}  // namespace roughcut
