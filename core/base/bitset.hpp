#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/types.hpp"

namespace roughcut {

using Word = std::uint64_t;
inline constexpr Index kWordBits = 64;

constexpr std::size_t wordsFor(std::size_t bits) { return (bits + kWordBits - 1) / kWordBits; }
constexpr Word bitOf(Index index) { return Word{1} << (index % kWordBits); }

/// Calls `visit` with the index of each set bit of the word at place `wordIndex`.
template <class Visit>
void forEachBit(Word word, Index wordIndex, Visit&& visit) {
  for (; word != 0; word &= word - 1)
    visit(wordIndex * kWordBits + static_cast<Index>(std::countr_zero(word)));
}

/// A set of rows or attributes, of any size. Sets that are combined must have the same size.
class Bitset {
 public:
  Bitset() = default;
  explicit Bitset(std::size_t size) : words_(wordsFor(size)) {}
  Bitset(std::size_t size, std::span<const Index> members) : Bitset(size) {
    for (const Index member : members) set(member);
  }

  static Bitset full(std::size_t size) {
    Bitset all(size);
    std::fill(all.words_.begin(), all.words_.end(), ~Word{0});
    if (size % kWordBits != 0) all.words_.back() = bitOf(static_cast<Index>(size)) - 1;
    return all;
  }

  void set(Index index) { words_[index / kWordBits] |= bitOf(index); }
  void reset(Index index) { words_[index / kWordBits] &= ~bitOf(index); }
  [[nodiscard]] bool test(Index index) const { return (words_[index / kWordBits] & bitOf(index)) != 0; }

  [[nodiscard]] bool none() const {
    return std::all_of(words_.begin(), words_.end(), [](Word word) { return word == 0; });
  }

  [[nodiscard]] Index count() const {
    Index total = 0;
    for (const Word word : words_) total += static_cast<Index>(std::popcount(word));
    return total;
  }

  /// The least member, or kNone.
  [[nodiscard]] Index first() const {
    for (Index at = 0; at < words_.size(); ++at) {
      if (words_[at] != 0) return at * kWordBits + static_cast<Index>(std::countr_zero(words_[at]));
    }
    return kNone;
  }

  [[nodiscard]] bool intersects(const Bitset& other) const {
    return !std::equal(words_.begin(), words_.end(), other.words_.begin(),
                       [](Word mine, Word theirs) { return (mine & theirs) == 0; });
  }

  [[nodiscard]] bool isSubsetOf(const Bitset& other) const {
    return std::equal(words_.begin(), words_.end(), other.words_.begin(),
                      [](Word mine, Word theirs) { return (mine & ~theirs) == 0; });
  }

  Bitset& operator&=(const Bitset& other) {
    return combine(other, [](Word a, Word b) { return a & b; });
  }
  Bitset& operator|=(const Bitset& other) {
    return combine(other, [](Word a, Word b) { return a | b; });
  }
  Bitset& operator-=(const Bitset& other) {
    return combine(other, [](Word a, Word b) { return a & ~b; });
  }
  bool operator==(const Bitset&) const = default;

  template <class Visit>
  void forEach(Visit&& visit) const {
    for (Index at = 0; at < words_.size(); ++at) forEachBit(words_[at], at, visit);
  }

  [[nodiscard]] Indices members() const {
    Indices list;
    forEach([&](Index index) { list.push_back(index); });
    return list;
  }

  [[nodiscard]] std::span<const Word> words() const { return words_; }
  [[nodiscard]] std::span<Word> words() { return words_; }

 private:
  template <class Operation>
  Bitset& combine(const Bitset& other, Operation operation) {
    std::transform(words_.begin(), words_.end(), other.words_.begin(), words_.begin(), operation);
    return *this;
  }

  std::vector<Word> words_;
};

}  // namespace roughcut
