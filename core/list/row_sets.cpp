#include "core/list/row_sets.hpp"

#include <algorithm>
#include <utility>

#include "core/list/constants.hpp"

namespace roughcut::list {

Index Row::codeIn(const Dataset& data, Index attribute) const {
  // A multiply-xorshift hash, so that a blend need not store a choice for each cell.
  std::uint32_t hash = (mix + attribute) * 0x9E3779B1U;
  hash = (hash ^ hash >> 15U) * 0x85EBCA6BU;
  return data.codes(attribute)[hash < kBlendedShare * 0x1p32 ? other : item];
}

RowSets::RowSets(const Dataset& data, const Vocabulary& vocabulary, std::vector<Row> rows)
    : data_(&data),
      vocabulary_(&vocabulary),
      firstWords_{0},
      cells_(data.attributeCount()),
      meeting_(vocabulary.size()) {
  std::vector<Indices> byLabel(data.table().tree.size());
  for (Index at = 0; at < rows.size(); ++at) byLabel[rows[at].label].push_back(at);
  Indices bits;
  for (const Indices& group : byLabel) {
    if (group.empty()) continue;
    for (const Index at : group) {
      bits.push_back(static_cast<Index>(rows_.size()));
      rows_.push_back(rows[at]);
    }
    wordGroups_.resize(wordsFor(rows_.size()), groupCount());
    firstWords_.push_back(static_cast<Index>(wordGroups_.size()));
    rows_.resize(std::size_t{wordCount()} * kWordBits);
  }
  all_ = Bitset(rows_.size(), bits);
}

const RowSets::Cells& RowSets::cellsOf(Index attribute) {
  Cells& cells = cells_[attribute];
  if (!cells.places.empty()) return cells;
  Indices placeOf(data_->column(attribute).codeCount(), kNone);
  cells.places.reserve(rows_.size());
  for (const Row& row : rows_) {
    const Index code = row.codeIn(*data_, attribute);
    if (placeOf[code] == kNone) {
      placeOf[code] = static_cast<Index>(cells.codes.size());
      cells.codes.push_back(code);
    }
    cells.places.push_back(placeOf[code]);
  }
  return cells;
}

void RowSets::build(Index id) {
  const Literal& literal = (*vocabulary_)[id];
  const Column& column = data_->column(literal.attribute);
  const Cells& cells = cellsOf(literal.attribute);
  std::vector<std::uint8_t> meets(cells.codes.size());
  for (Index at = 0; at < meets.size(); ++at)
    meets[at] = literal.holds(column, Cell::of(column, cells.codes[at])) ? 1 : 0;
  meeting_[id] = all_;
  const Index* place = cells.places.data();
  for (Word& word : meeting_[id].words()) {
    Word met = 0;
    for (Index bit = 0; bit < kWordBits; ++bit) met |= Word{meets[*place++]} << bit;
    word &= met;
  }
}

}  // namespace roughcut::list
