#include "core/measure/close_pairs.hpp"

#include <bit>

namespace roughcut {
namespace {

/// With more, looking through the pairs would cost more than sifting the items.
constexpr std::size_t kPairsPerItem = 2;

}  // namespace

ClosePairs::ClosePairs(const Dataset& data, const PackedItems& packed)
    : data_(&data), packed_(&packed), pairs_(data.attributeCount() + 1), boundary_(data.size()) {
  std::size_t held = 0;
  for (Index item = 0; item < data.size(); ++item) {
    for (Index other = data.classStart(data.classes()[item] + 1); other < data.size(); ++other) {
      Index agreed = data.attributeCount();
      for (std::size_t word = 0; word < packed.width(); ++word)
        agreed -= static_cast<Index>(std::popcount(packed.differences(item, other, word)));
      if (agreed < reach_) continue;
      pairs_[agreed].push_back(item);
      pairs_[agreed].push_back(other);
      for (++held; held > kPairsPerItem * data.size(); ++reach_) {
        held -= pairs_[reach_].size() / 2;
        pairs_[reach_] = Indices();
      }
    }
  }
  while (!pairs_.empty() && pairs_.back().empty()) pairs_.pop_back();
}

Count ClosePairs::boundaryTotal(std::span<const Index> attributes) {
  if (attributes.size() >= pairs_.size()) return 0;
  packed_->masksOf(attributes, masks_);
  bool any = false;
  for (const Indices& pairs : std::span(pairs_).subspan(attributes.size())) {
    for (std::size_t at = 0; at < pairs.size(); at += 2) {
      const Word* first = packed_->wordsOf(pairs[at]);
      const Word* second = packed_->wordsOf(pairs[at + 1]);
      Word unequal = 0;
      for (const auto [word, bits] : masks_) unequal |= (first[word] ^ second[word]) & bits;
      if (unequal != 0) continue;
      boundary_.set(pairs[at]);
      boundary_.set(pairs[at + 1]);
      any = true;
    }
  }
  if (!any) return 0;
  const Count total = data_->total(boundary_);
  std::ranges::fill(boundary_.words(), 0);
  return total;
}

}  // namespace roughcut
