#pragma once

#include <span>
#include <vector>

#include "core/table/dataset.hpp"

namespace roughcut {

/// Each item's class and codes as bit fields in a few words, so that two items compare on any set of
/// attributes at once.
class PackedItems {
 public:
  /// The bits of one word of an item that a set of attributes takes.
  struct Mask {
    Index word = 0;
    Word bits = 0;
  };

  explicit PackedItems(const Dataset& data);

  /// The number of words for each item.
  [[nodiscard]] std::size_t width() const { return highBits_.size(); }
  [[nodiscard]] const Word* wordsOf(Index item) const { return &words_[item * width()]; }
  /// The bits of an item's first word that hold its class.
  [[nodiscard]] Word classBits() const { return classBits_; }

  /// Writes a mask for each word that holds any of the attributes.
  void masksOf(std::span<const Index> attributes, std::vector<Mask>& masks) const;

  /// One bit in each attribute's field of this word in which two items differ.
  [[nodiscard]] Word differences(Index item, Index other, std::size_t word) const {
    const Word unequal = wordsOf(item)[word] ^ wordsOf(other)[word];
    return (((unequal & lowBits_[word]) + lowBits_[word]) | unequal) & highBits_[word];
  }

 private:
  std::vector<Word> words_;
  std::vector<Mask> fields_;
  Word classBits_ = 0;
  /// For each word: the highest bit of each attribute's field, and the fields' other bits.
  std::vector<Word> highBits_{0};
  std::vector<Word> lowBits_{0};
};

}  // namespace roughcut
