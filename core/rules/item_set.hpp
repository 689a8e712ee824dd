#pragma once

#include <bit>
#include <span>
#include <vector>

#include "core/base/bitset.hpp"

namespace roughcut {

/// The items that a partial rule still matches, with their counts. Only words that hold an item are kept, so
/// each step of a search costs less than the one before.
class ItemSet {
 public:
  /// Items of one word that each weigh 2^shift. An item is in one part for each set bit of its count.
  struct Part {
    Word bits;
    Index word;
    Index shift;

    [[nodiscard]] Count weightOf(Word some) const { return static_cast<Count>(std::popcount(some)) << shift; }
  };

  ItemSet() = default;

  /// With no `counts`, each item weighs 1.
  explicit ItemSet(const Bitset& items, std::span<const Count> counts = {}) {
    for (Index word = 0; word < items.words().size(); ++word) {
      const Word bits = items.words()[word];
      Count used = 0;
      forEachBit(bits, word, [&](Index item) { used |= counts.empty() ? 1 : counts[item]; });
      forEachBit(used, 0, [&](Index shift) {
        Word plane = bits;
        if (used != 1)
          forEachBit(bits, word,
                     [&](Index item) { plane ^= (counts[item] >> shift & 1U) != 0 ? 0 : bitOf(item); });
        parts_.push_back({plane, word, shift});
        weight_ += parts_.back().weightOf(plane);
      });
    }
    size_ = parts_.size();
  }

  [[nodiscard]] std::span<const Part> parts() const { return {parts_.data(), size_}; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] Count weight() const { return weight_; }

  /// The weight of the members that are also in `other`.
  [[nodiscard]] Count weightIn(const Bitset& other) const {
    const Word* words = other.words().data();
    Count sum = 0;
    for (const Part& part : parts()) sum += part.weightOf(part.bits & words[part.word]);
    return sum;
  }

  /// Becomes the members of `from` that are also in `other`, reusing its storage. `from` may be this set.
  void assignBoth(const ItemSet& from, const Bitset& other) {
    if (parts_.size() < from.size_) parts_.resize(from.size_);
    const Word* words = other.words().data();
    Part* out = parts_.data();
    Count sum = 0;
    for (Part part : from.parts()) {
      part.bits &= words[part.word];
      sum += part.weightOf(part.bits);
      *out = part;
      out += part.bits != 0 ? 1 : 0;
    }
    size_ = static_cast<std::size_t>(out - parts_.data());
    weight_ = sum;
  }

 private:
  std::vector<Part> parts_;
  std::size_t size_ = 0;
  Count weight_ = 0;
};

}  // namespace roughcut
