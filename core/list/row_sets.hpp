#pragma once

#include <vector>

#include "core/list/vocabulary.hpp"

namespace roughcut::list {

/// A row that a list is searched on: an item, or a blend that takes some of its cells from a second item.
struct Row {
  Index item = 0;
  Index other = 0;
  /// Picks the cells that come from `other`.
  std::uint32_t mix = 0;
  /// The concept that a right answer gives.
  Index label = 0;

  [[nodiscard]] Index codeIn(const Dataset& data, Index attribute) const;
};

/// Rows as bits, and the set of them that meets each condition. They are grouped by label, and each group
/// starts a new word, so counting a set by label is one pass of popcounts.
class RowSets {
 public:
  /// The dataset and the vocabulary must outlive it.
  RowSets(const Dataset& data, const Vocabulary& vocabulary, std::vector<Row> rows);

  [[nodiscard]] const Dataset& data() const { return *data_; }
  [[nodiscard]] const Vocabulary& vocabulary() const { return *vocabulary_; }
  [[nodiscard]] const Row& operator[](Index bit) const { return rows_[bit]; }
  [[nodiscard]] const Bitset& all() const { return all_; }
  [[nodiscard]] Index wordCount() const { return firstWords_.back(); }

  [[nodiscard]] Index groupCount() const { return static_cast<Index>(firstWords_.size() - 1); }
  /// A group's words end where the next one's begin.
  [[nodiscard]] Index firstWord(Index group) const { return firstWords_[group]; }
  [[nodiscard]] Index groupOf(Index bit) const { return wordGroups_[bit / kWordBits]; }
  [[nodiscard]] Index labelOf(Index group) const {
    return rows_[std::size_t{firstWords_[group]} * kWordBits].label;
  }

  /// Built on first use.
  const Bitset& meeting(Index id) {
    if (meeting_[id].words().empty()) build(id);
    return meeting_[id];
  }

 private:
  /// An attribute's codes that occur, and each row's place among them.
  struct Cells {
    Indices codes;
    Indices places;
  };

  const Cells& cellsOf(Index attribute);
  void build(Index id);

  const Dataset* data_;
  const Vocabulary* vocabulary_;
  std::vector<Row> rows_;
  Indices firstWords_;
  Indices wordGroups_;
  Bitset all_;
  std::vector<Cells> cells_;
  std::vector<Bitset> meeting_;
};

}  // namespace roughcut::list
