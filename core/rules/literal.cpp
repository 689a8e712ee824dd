#include "core/rules/literal.hpp"

#include <utility>

namespace roughcut {
namespace {

bool liesWithin(const Column& column, const Cell& cell, Index node) {
  if (cell.code == Cell::kUnseen && column.scale == Scale::nominal && !std::isnan(cell.number))
    return column.tree.isUnder(static_cast<Index>(cell.number), node);
  const auto code = static_cast<Index>(cell.code);
  return code < column.valueCount && column.tree.isUnder(column.valueConcepts[code], node);
}

}  // namespace

bool Literal::holds(const Column& column, const Cell& cell) const {
  if (orMissing && std::cmp_equal(cell.code, column.missingCode())) return true;
  switch (op) {
    case Op::equal:
      return std::cmp_equal(cell.code, value);
    case Op::notEqual:
      return cell.code != Cell::kLeftOut && std::cmp_not_equal(cell.code, value);
    case Op::atMost:
      return cell.number <= threshold;
    case Op::above:
      return cell.number > threshold;
    case Op::atLeast:
      return cell.number >= threshold;
    case Op::below:
      return cell.number < threshold;
    case Op::within:
      break;
  }
  return liesWithin(column, cell, value);
}

Bitset itemsMeeting(const Dataset& data, const Literal& literal) {
  const Column& column = data.column(literal.attribute);
  std::vector<std::uint8_t> meets(column.codeCount());
  for (Index code = 0; code < meets.size(); ++code)
    meets[code] = literal.holds(column, Cell::of(column, code)) ? 1 : 0;
  Bitset items(data.size());
  const auto codes = data.codes(literal.attribute);
  for (Index item = 0; item < data.size(); ++item) {
    items.words()[item / kWordBits] |= Word{meets[codes[item]]} << (item % kWordBits);
  }
  return items;
}

}  // namespace roughcut
