#include "core/table/dataset.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "core/base/error.hpp"

namespace roughcut {
namespace {

constexpr Index kKeyBits = 32;

/// The lower median of an ordered column, or the commonest value of a nominal one.
Index typicalCode(const Column& column, const std::vector<Count>& rowCounts) {
  std::vector<Count> totals(column.codeCount());
  for (Index row = 0; row < rowCounts.size(); ++row) totals[column.codes[row]] += rowCounts[row];
  totals.pop_back();
  const std::uint64_t known = std::accumulate(totals.begin(), totals.end(), std::uint64_t{0});
  if (known == 0) return column.missingCode();
  if (column.scale == Scale::nominal)
    return static_cast<Index>(std::ranges::max_element(totals) - totals.begin());
  Index code = 0;
  for (std::uint64_t reached = totals[0]; 2 * reached < known;) reached += totals[++code];
  return code;
}

}  // namespace

Dataset::Dataset(const Table& table, std::vector<Count> rowCounts)
    : table_(&table), rowCounts_(std::move(rowCounts)), rowItems_(table.rowCount(), kNone) {
  for (const Column& column : table.columns)
    fills_.push_back(table.fillsMissing ? typicalCode(column, rowCounts_) : column.missingCode());
  for (Index row = 0; row < table.rowCount(); ++row) {
    if (rowCounts_[row] > 0) rows_.push_back(row);
  }
  const std::vector<bool> startsItem = sortRows();
  for (Index at = 0; at < rows_.size(); ++at) {
    const Index row = rows_[at];
    if (classConcepts_.empty() || classConcepts_.back() != table.decisions[row]) {
      classConcepts_.push_back(table.decisions[row]);
      classStarts_.push_back(size());
      classTotals_.push_back(0);
    }
    if (startsItem[at]) {
      rowStarts_.push_back(at);
      classes_.push_back(classCount() - 1);
      counts_.push_back(0);
    }
    rowItems_[row] = size() - 1;
    counts_.back() += rowCounts_[row];
    classTotals_.back() += rowCounts_[row];
    total_ += rowCounts_[row];
  }
  rowStarts_.push_back(static_cast<Index>(rows_.size()));
  classStarts_.push_back(size());
  codes_.assign(table.columns.size(), Indices(size()));
  for (Index attribute = 0; attribute < attributeCount(); ++attribute) {
    for (Index item = 0; item < size(); ++item)
      codes_[attribute][item] = codeAt(attribute, rows_[rowStarts_[item]]);
  }
}

Index Dataset::codeAt(Index attribute, Index row) const {
  const Column& source = column(attribute);
  return source.codes[row] == source.missingCode() ? fills_[attribute] : source.codes[row];
}

/// Sorts rows_ by decision and values, and marks where each run of equal rows starts. Each pass packs as many
/// columns as fit into one key, and sorts only the runs that are still tied.
std::vector<bool> Dataset::sortRows() {
  const std::size_t count = rows_.size();
  const auto columnCount = static_cast<Index>(table_->columns.size());
  std::vector<bool> starts(count + 1);
  starts.front() = starts.back() = true;
  Indices keys = table_->decisions;
  auto usedBits = static_cast<Index>(std::bit_width(table_->tree.size()));
  std::vector<std::uint64_t> run;
  bool anyTied = true;
  for (Index attribute = 0; anyTied; usedBits = 0) {
    for (; attribute < columnCount; ++attribute) {
      const auto bits = static_cast<Index>(std::bit_width(column(attribute).missingCode()));
      if (usedBits + bits > kKeyBits) break;
      usedBits += bits;
      for (Index row = 0; row < keys.size(); ++row) keys[row] = keys[row] << bits | codeAt(attribute, row);
    }
    anyTied = false;
    for (std::size_t begin = 0, end = 1; begin < count; begin = end++) {
      while (!starts[end]) ++end;
      if (end - begin == 1) continue;
      run.clear();
      for (std::size_t at = begin; at < end; ++at)
        run.push_back(std::uint64_t{keys[rows_[at]]} << kKeyBits | rows_[at]);
      std::sort(run.begin(), run.end());
      for (std::size_t at = 0; at < run.size(); ++at) {
        rows_[begin + at] = static_cast<Index>(run[at]);
        if (at == 0) continue;
        if (run[at] >> kKeyBits != run[at - 1] >> kKeyBits)
          starts[begin + at] = true;
        else
          anyTied = attribute < columnCount;
      }
    }
    std::ranges::fill(keys, 0);
  }
  return starts;
}

Count Dataset::total(const Bitset& items) const {
  if (total_ == size()) return items.count();
  Count sum = 0;
  items.forEach([&](Index item) { sum += counts_[item]; });
  return sum;
}

Bitset Dataset::itemsUnder(Index node) const {
  Bitset items(size());
  for (Index classIndex = 0; classIndex < classCount(); ++classIndex) {
    if (!table_->tree.isUnder(classConcepts_[classIndex], node)) continue;
    for (Index item = classStarts_[classIndex]; item < classStarts_[classIndex + 1]; ++item) items.set(item);
  }
  return items;
}

Indices Dataset::rowsOf(const Bitset& items) const {
  Bitset rows(table_->rowCount());
  items.forEach([&](Index item) {
    for (const Index row : rowsOf(item)) rows.set(row);
  });
  return rows.members();
}

Case Dataset::filled(Case cells) const {
  for (Index attribute = 0; attribute < attributeCount(); ++attribute) {
    if (std::cmp_equal(cells[attribute].code, column(attribute).missingCode())) {
      cells[attribute] = Cell::of(column(attribute), fills_[attribute]);
    }
  }
  return cells;
}

void Dataset::requireRows() const {
  if (size() == 0) {
    throw Error(
        "no-rows",
        "There is no row to learn from. Give some rows a decision, and keep rows with missing cells.");
  }
  if (attributeCount() == 0) {
    throw Error("no-conditions",
                "There is no condition to learn from. Give at least one column the role of condition.");
  }
}

}  // namespace roughcut
