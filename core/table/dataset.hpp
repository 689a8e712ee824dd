#pragma once

#include <span>
#include <vector>

#include "core/base/bitset.hpp"
#include "core/table/table.hpp"

namespace roughcut {

/// What the analyses learn from: a table's distinct rows, called items, each with the sum of its rows'
/// counts.
///
/// Items are sorted by class and then by value, so nothing computed from them depends on the order of the
/// rows, and each class is one run of items. The table must outlive the dataset.
class Dataset {
 public:
  explicit Dataset(const Table& table) : Dataset(table, table.counts) {}
  /// Takes `rowCounts` in place of the table's counts. A training fold is the table with its test rows at 0.
  Dataset(const Table& table, std::vector<Count> rowCounts);

  [[nodiscard]] const Table& table() const { return *table_; }
  [[nodiscard]] const std::vector<Count>& rowCounts() const { return rowCounts_; }

  [[nodiscard]] Index size() const { return static_cast<Index>(counts_.size()); }
  [[nodiscard]] std::span<const Count> counts() const { return counts_; }
  [[nodiscard]] Count total() const { return total_; }
  [[nodiscard]] Count total(const Bitset& items) const;

  [[nodiscard]] Index attributeCount() const { return static_cast<Index>(codes_.size()); }
  /// The attribute's type, values and weight. Its own `codes` are by row: use codes() for items.
  [[nodiscard]] const Column& column(Index attribute) const { return table_->columns[attribute]; }
  [[nodiscard]] std::span<const Index> codes(Index attribute) const { return codes_[attribute]; }

  /// Classes are the concepts that label at least one item, numbered in the concepts' order.
  [[nodiscard]] Index classCount() const { return static_cast<Index>(classConcepts_.size()); }
  [[nodiscard]] std::span<const Index> classes() const { return classes_; }
  [[nodiscard]] Index classConcept(Index classIndex) const { return classConcepts_[classIndex]; }
  [[nodiscard]] Count classTotal(Index classIndex) const { return classTotals_[classIndex]; }
  /// The class's first item. Its run ends where the next class's begins; classStart(classCount()) is size().
  [[nodiscard]] Index classStart(Index classIndex) const { return classStarts_[classIndex]; }
  [[nodiscard]] Index conceptOf(Index item) const { return classConcepts_[classes_[item]]; }
  [[nodiscard]] Bitset itemsUnder(Index node) const;

  /// The table's rows that make up an item, in rising order.
  [[nodiscard]] std::span<const Index> rowsOf(Index item) const {
    return std::span(rows_).subspan(rowStarts_[item], rowStarts_[item + 1] - rowStarts_[item]);
  }
  /// The table's rows that make up these items, in rising order.
  [[nodiscard]] Indices rowsOf(const Bitset& items) const;
  /// kNone for a row that takes no part.
  [[nodiscard]] Index itemOf(Index row) const { return rowItems_[row]; }

  /// The case with its missing cells filled as the items' were. Every method decides a case through this.
  [[nodiscard]] Case filled(Case cells) const;

  /// Throws the Error that says why nothing can be learned: no rows, or no conditions.
  void requireRows() const;

 private:
  [[nodiscard]] Index codeAt(Index attribute, Index row) const;
  [[nodiscard]] std::vector<bool> sortRows();

  const Table* table_;
  std::vector<Count> rowCounts_;
  Indices fills_;
  Indices rows_;
  Indices rowStarts_;
  Indices rowItems_;
  std::vector<Indices> codes_;
  std::vector<Count> counts_;
  Indices classes_;
  Indices classConcepts_;
  Indices classStarts_;
  std::vector<Count> classTotals_;
  Count total_ = 0;
};

}  // namespace roughcut
