#include "core/dominance/cone_counter.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace roughcut {
namespace {

/// The size of a block, which affects only speed: the sets of ten attributes fit in the second-level cache.
constexpr Index kBlockWords = 16;
constexpr Index kBlockItems = kBlockWords * kWordBits;

/// The places of the two sets that every attribute has: the block's missing cells, and all of the block.
constexpr std::uint16_t kMissingOnly = 0;
constexpr std::uint16_t kWholeBlock = 1;

void setBit(std::vector<Word>& sets, Index place, Index bit) {
  sets[place * kBlockWords + bit / kWordBits] |= bitOf(bit);
}

}  // namespace

ConeCounter::ConeCounter(const Preference& preference, std::span<const Index> attributes)
    : preference_(&preference) {
  for (const Index attribute : attributes) sets_.push_back({attribute, preference.keys(attribute), {}, {}});
}

void ConeCounter::add(Index grade, std::span<const Index> items, std::vector<Count>& totals, Count enough) {
  const Index end = preference_->endOf(grade);
  for (Index first = preference_->firstOf(grade); first < end; first += kBlockItems) {
    load(first, std::min(first + kBlockItems, end));
    for (const Index item : items) {
      if (totals[item] <= enough) totals[item] += totalDominating(item);
    }
  }
}

void ConeCounter::load(Index first, Index end) {
  const auto counts = preference_->data().counts().subspan(first, end - first);
  digits_.assign(std::bit_width(std::ranges::max(counts)) * kBlockWords, 0);
  for (Index at = 0; at < counts.size(); ++at)
    forEachBit(counts[at], 0, [&](Index digit) { setBit(digits_, digit, at); });
  for (Sets& sets : sets_) {
    load(sets, first, end);
    steps_ += counts.size() + sets.places.size() + sets.words.size();
  }
}

void ConeCounter::load(Sets& sets, Index first, Index end) const {
  const Index missing = preference_->missingKey(sets.attribute);
  const bool directed = preference_->directed(sets.attribute);
  sets.places.assign(missing + 1, kMissingOnly);
  for (Index item = first; item < end; ++item) sets.places[sets.keys[item]] = kWholeBlock;
  // The keys that the block holds get a set each, best first. On a criterion, any other key shares the set of
  // the next better one.
  std::uint16_t last = kWholeBlock;
  for (Index key = missing; key-- > 0;) {
    if (sets.places[key] != kMissingOnly)
      sets.places[key] = ++last;
    else if (directed && last != kWholeBlock)
      sets.places[key] = last;
  }
  sets.places[missing] = kMissingOnly;
  sets.words.assign((last + 1) * kBlockWords, 0);
  for (Index item = first; item < end; ++item) {
    setBit(sets.words, sets.places[sets.keys[item]], item - first);
    setBit(sets.words, kWholeBlock, item - first);
  }
  sets.places[missing] = kWholeBlock;
  for (Index place = kWholeBlock + 1; place <= last; ++place) {
    const Index included = directed && place > kWholeBlock + 1 ? place - 1 : kMissingOnly;
    for (Index at = 0; at < kBlockWords; ++at)
      sets.words[place * kBlockWords + at] |= sets.words[included * kBlockWords + at];
  }
}

Count ConeCounter::totalDominating(Index item) {
  std::array<Word, kBlockWords> cone;
  cone.fill(~Word{0});
  for (const Sets& sets : sets_) {
    const Word* reaching = &sets.words[sets.places[sets.keys[item]] * kBlockWords];
    Word any = 0;
    for (Index at = 0; at < kBlockWords; ++at) any |= cone[at] &= reaching[at];
    steps_ += kBlockWords;
    if (any == 0) return 0;
  }
  Count total = 0;
  for (Index digit = 0; digit * kBlockWords < digits_.size(); ++digit) {
    Count members = 0;
    for (Index at = 0; at < kBlockWords; ++at)
      members += static_cast<Count>(std::popcount(cone[at] & digits_[digit * kBlockWords + at]));
    total += members << digit;
  }
  return total;
}

}  // namespace roughcut
