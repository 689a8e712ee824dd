#include "core/measure/set_cache.hpp"

#include <algorithm>
#include <utility>

namespace roughcut {
namespace {

constexpr std::size_t kFirstSlots = 256;
constexpr std::size_t kMaxBytes = std::size_t{32} << 20U;
constexpr std::size_t kMaxWitnesses = 1U << 15U;

}  // namespace

SetCache::SetCache(Index attributeCount)
    : width_(wordsFor(attributeCount)), values_(kFirstSlots, kUnknown), keys_(kFirstSlots * width_) {}

std::size_t SetCache::slotOf(const Word* key) const {
  Word hash = 0;
  for (std::size_t at = 0; at < width_; ++at) {
    hash ^= key[at];
    hash = (hash ^ hash >> 31U) * 0x9E3779B97F4A7C15;
  }
  for (auto slot = static_cast<std::size_t>(hash >> 40U);; ++slot) {
    slot &= values_.size() - 1;
    if (values_[slot] == kUnknown) return slot;
    std::size_t same = 0;
    while (same < width_ && keys_[slot * width_ + same] == key[same]) ++same;
    if (same == width_) return slot;
  }
}

void SetCache::put(const Word* key, double value) {
  const std::size_t slot = slotOf(key);
  std::copy_n(key, width_, &keys_[slot * width_]);
  values_[slot] = value;
  ++size_;
}

void SetCache::add(const Bitset& set, double value) {
  if (2 * size_ >= values_.size()) {
    const bool grows = 2 * values_.size() * (width_ + 1) * sizeof(Word) <= kMaxBytes;
    const std::size_t slots = values_.size() * (grows ? 2 : 1);
    const std::vector<double> values = std::exchange(values_, std::vector<double>(slots, kUnknown));
    const std::vector<Word> keys = std::exchange(keys_, std::vector<Word>(slots * width_));
    size_ = 0;
    for (std::size_t slot = 0; grows && slot < values.size(); ++slot) {
      if (values[slot] != kUnknown) put(&keys[slot * width_], values[slot]);
    }
  }
  put(set.words().data(), value);
}

void SetCache::addWitness(const Bitset& set, double value) {
  if (witnessValues_.size() == kMaxWitnesses) {
    witnessValues_.resize(kMaxWitnesses / 2);
    witnesses_.resize(kMaxWitnesses / 2 * width_);
  }
  witnessValues_.push_back(value);
  for (const Word word : set.words()) witnesses_.push_back(word);
}

double SetCache::subsetAbove(const Bitset& set, double enough, std::size_t tries) {
  const Word* words = set.words().data();
  const Word outside = ~words[0];
  Word* witness = witnesses_.data();
  tries = std::min(tries, witnessValues_.size());
  for (std::size_t at = 0; at < tries; ++at, witness += width_) {
    if ((witness[0] & outside) != 0 || witnessValues_[at] <= enough) continue;
    std::size_t inside = 1;
    while (inside < width_ && (witness[inside] & ~words[inside]) == 0) ++inside;
    if (inside < width_) continue;
    // Each success moves a witness halfway to the front.
    if (at > 0) std::swap_ranges(witness, witness + width_, &witnesses_[at / 2 * width_]);
    std::swap(witnessValues_[at], witnessValues_[at / 2]);
    return witnessValues_[at / 2];
  }
  return kUnknown;
}

}  // namespace roughcut
