#include "core/measure/twin_sieve.hpp"

#include <bit>

namespace roughcut {
namespace {

/// Small groups are joined up to this size, whose scratch space stays in the processor's cache.
constexpr Index kGroupSize = 512;
constexpr Word kScatter = 0x9E3779B97F4A7C15;

}  // namespace

// Each item writes itself to the slot of its hash, and whichever stays there leads all its twins. Items that
// share a slot with another's leader wait for the next round. No loop branches on the data.
template <std::size_t kWidth>
void TwinSieve::findTwins(std::span<const Index> items) {
  const std::size_t width = kWidth == 0 ? masks_.size() : kWidth;
  const PackedItems::Mask* masks = masks_.data();
  Word* keys = keys_.data();
  Index* classes = classes_.data();
  Index* leaders = leaders_.data();
  Index* mixed = mixed_.data();
  Index* waiting = waiting_.data();
  Index* slots = slots_.data();
  for (Index at = 0; at < items.size(); ++at) {
    const Word* words = packed_.wordsOf(items[at]);
    for (std::size_t part = 0; part < width; ++part)
      keys[at * width + part] = words[masks[part].word] & masks[part].bits;
    classes[at] = packed_.classOf(items[at]);
    mixed[at] = 0;
    waiting[at] = at;
  }
  Word factor = kScatter;
  for (std::size_t count = items.size(); count > 0; factor *= kScatter) {
    const int shift = std::countl_zero(Word{count}) - 2;
    for (std::size_t turn = 0; turn < count; ++turn) {
      const Index at = waiting[turn];
      Word hash = 0;
      for (std::size_t part = 0; part < width; ++part)
        hash = (std::rotl(hash, 29) + keys[at * width + part]) * factor;
      leaders[at] = static_cast<Index>(hash >> shift);
      slots[hash >> shift] = at;
    }
    std::size_t left = 0;
    for (std::size_t turn = 0; turn < count; ++turn) {
      const Index at = waiting[turn];
      const Index leader = leaders[at] = slots[leaders[at]];
      Word unequal = 0;
      for (std::size_t part = 0; part < width; ++part)
        unequal |= keys[at * width + part] ^ keys[leader * width + part];
      const Index twins = unequal == 0 ? 1 : 0;
      mixed[leader] |= (classes[at] ^ classes[leader]) * twins;
      waiting[left] = at;
      left += 1 - twins;
    }
    count = left;
  }
}

void TwinSieve::sift(const Partition& from, std::span<const Index> attributes, Partition& into) {
  packed_.masksOf(attributes, masks_);
  into.items.resize(from.items.size());
  into.starts.assign(1, 0);
  Index written = 0;
  for (Index block = 0; block < from.blockCount();) {
    const Index begin = from.starts[block++];
    while (block < from.blockCount() && from.starts[block + 1] - begin <= kGroupSize) ++block;
    const std::span<const Index> items = std::span(from.items).subspan(begin, from.starts[block] - begin);
    if (keys_.size() < items.size() * masks_.size()) keys_.resize(items.size() * masks_.size());
    if (slots_.size() < 8 * items.size()) {
      for (Indices* list : {&classes_, &leaders_, &mixed_, &waiting_}) list->resize(items.size());
      slots_.resize(8 * items.size());
    }
    if (masks_.size() == 1)
      findTwins<1>(items);
    else if (masks_.size() == 2)
      findTwins<2>(items);
    else
      findTwins<0>(items);
    Index* out = into.items.data();
    for (Index at = 0; at < items.size(); ++at) {
      out[written] = items[at];
      written += mixed_[leaders_[at]] != 0 ? 1 : 0;
    }
    if (written > into.starts.back()) into.starts.push_back(written);
  }
  into.items.resize(written);
}

}  // namespace roughcut
