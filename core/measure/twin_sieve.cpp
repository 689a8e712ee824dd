#include "core/measure/twin_sieve.hpp"

#include <algorithm>
#include <bit>

namespace roughcut {
namespace {

/// Small groups are joined up to this size, whose scratch space stays in the processor's cache.
constexpr Index kJoinedSize = 512;
/// There are at least two to this power times as many slots as items.
constexpr int kSpareBits = 3;
/// 2^64 over the golden ratio, the usual multiplier for hashing.
constexpr Word kScatter = 0x9E3779B97F4A7C15;

}  // namespace

// Each item writes itself to the slot of its hash, and whichever stays there leads all its twins. The few
// items that find another's leader go on to the next slots. A slot is free unless its item names it back, so
// slots need no clearing.
template <std::size_t kWidth>
void TwinSieve::findTwins(std::span<const Index> items) {
  const std::size_t width = kWidth == 0 ? masks_.size() : kWidth;
  const auto count = static_cast<Index>(items.size());
  const int shift = std::countl_zero(Word{count}) - kSpareBits;
  const Index lastSlot = static_cast<Index>(~Word{0} >> shift);
  const PackedItems::Mask* masks = masks_.data();
  Word* keys = keys_.data();
  Index* classes = classes_.data();
  Index* places = places_.data();
  Index* leaders = leaders_.data();
  Index* slots = slots_.data();
  std::uint8_t* mixed = mixed_.data();
  const Word* all = packed_.wordsOf(0);
  const std::size_t stride = packed_.width();
  const Word classBits = packed_.classBits();
  for (Index at = 0; at < count; ++at) {
    const Word* words = all + items[at] * stride;
    Word hash = 0;
    for (std::size_t part = 0; part < width; ++part) {
      keys[at * width + part] = words[masks[part].word] & masks[part].bits;
      hash = (std::rotl(hash, 32) + keys[at * width + part]) * kScatter;
    }
    classes[at] = static_cast<Index>(*words & classBits);
    places[at] = static_cast<Index>((hash ^ hash >> 32U) * kScatter >> shift);
  }
  for (Index at = 0; at < count; ++at) slots[places[at]] = at;
  for (Index at = 0; at < count; ++at) leaders[at] = slots[places[at]];
  std::fill_n(mixed, count, 0);
  const auto twins = [&](Index a, Index b) {
    Word unequal = 0;
    for (std::size_t part = 0; part < width; ++part)
      unequal |= keys[a * width + part] ^ keys[b * width + part];
    return unequal == 0;
  };
  for (Index at = 0; at < count; ++at) {
    Index leader = leaders[at];
    while (!twins(at, leader)) {
      const Index place = places[at] = (places[at] + 1) & lastSlot;
      if (slots[place] >= count || places[slots[place]] != place) slots[place] = at;
      leader = leaders[at] = slots[place];
    }
    const Index agrees = classes[at] == classes[leader] ? kNone : 0;
    mixed[(leader & ~agrees) | (count & agrees)] = 1;
  }
}

void TwinSieve::sift(const Partition& from, std::span<const Index> attributes, Partition& into) {
  packed_.masksOf(attributes, masks_);
  into.items.resize(from.items.size());
  into.starts.assign(1, 0);
  Index written = 0;
  for (Index block = 0; block < from.blockCount();) {
    const Index begin = from.starts[block++];
    while (block < from.blockCount() && from.starts[block + 1] - begin <= kJoinedSize) ++block;
    const std::span<const Index> items = std::span(from.items).subspan(begin, from.starts[block] - begin);
    if (keys_.size() < items.size() * masks_.size()) keys_.resize(items.size() * masks_.size());
    if (mixed_.size() <= items.size()) {
      for (Indices* list : {&classes_, &places_, &leaders_}) list->resize(items.size());
      mixed_.resize(items.size() + 1);
      slots_.resize(std::size_t{1} << (std::bit_width(items.size()) + kSpareBits));
    }
    if (masks_.size() == 1)
      findTwins<1>(items);
    else if (masks_.size() == 2)
      findTwins<2>(items);
    else
      findTwins<0>(items);
    Index* out = into.items.data();
    const Index* leaders = leaders_.data();
    const std::uint8_t* mixed = mixed_.data();
    for (Index at = 0; at < items.size(); ++at) {
      out[written] = items[at];
      written += mixed[leaders[at]];
    }
    if (written > into.starts.back()) into.starts.push_back(written);
  }
  into.items.resize(written);
}

}  // namespace roughcut
