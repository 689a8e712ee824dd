#include "core/explain/options.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <string>

namespace roughcut {
namespace {

constexpr int kMaxDecimals = 6;

/// The least power of ten that makes every number of the column whole, or 0 if there is none.
double decimalScale(const Column& column) {
  double scale = 1;
  for (int decimals = 0; decimals <= kMaxDecimals; ++decimals, scale *= 10) {
    const auto isWhole = [&](double number) { return std::round(number * scale) / scale == number; };
    if (std::ranges::all_of(column.numbers, isWhole)) return scale;
  }
  return 0;
}

Cell cellOfNumber(const Column& column, double number) {
  const auto found = std::ranges::lower_bound(column.numbers, number);
  const bool known = found != column.numbers.end() && *found == number;
  return {known ? static_cast<std::int32_t>(found - column.numbers.begin()) : Cell::kUnseen, number};
}

std::vector<Literal> conditionsOn(const RuleSet& rules, Index attribute) {
  std::vector<Literal> conditions;
  for (Index rule = 0; rule < rules.size(); ++rule) {
    for (const Literal& condition : rules.at(rule).conditions) {
      if (condition.attribute == attribute && std::ranges::find(conditions, condition) == conditions.end())
        conditions.push_back(condition);
    }
  }
  return conditions;
}

}  // namespace

double sizeOfChange(const Column& column, const Cell& from, const Cell& to) {
  const double range = column.numbers.empty() ? 0 : column.numbers.back() - column.numbers.front();
  const double difference = std::abs(to.number - from.number);
  return range > 0 && !std::isnan(difference) ? difference / range : 1;
}

std::vector<Change> optionsFor(const Dataset& data, const RuleSet* rules, const Case& cells,
                               Index attribute) {
  const Column& column = data.column(attribute);
  const Cell& own = cells[attribute];
  const std::vector<Literal> conditions =
      rules != nullptr ? conditionsOn(*rules, attribute) : std::vector<Literal>();
  std::multimap<double, Cell> bySize;
  const auto offer = [&](const Cell& cell) {
    if (cell.code == Cell::kUnseen ? cell.number != own.number : cell.code != own.code)
      bySize.emplace(sizeOfChange(column, own, cell), cell);
  };
  for (Index code = 0; code < column.valueCount; ++code) offer(Cell::of(column, code));
  const double scale = column.scale == Scale::numeric && !conditions.empty() ? decimalScale(column) : 0;
  for (const Literal& condition : conditions) {
    if (scale == 0 || !condition.isThreshold()) continue;
    for (const int step : {-1, 0, 1})
      offer(cellOfNumber(column, (std::round(condition.threshold * scale) + step) / scale));
  }

  // A vote fills a column that is left out from like rows, and so looks beyond its rules' conditions.
  const auto leftOut = [](const Cell& cell) { return cell.code == Cell::kLeftOut; };
  const bool merges =
      rules != nullptr && (rules->decides != RuleSet::Decides::vote || std::ranges::none_of(cells, leftOut));
  std::vector<std::string> seen;
  const auto isRepeat = [&](const Cell& cell) {
    std::string met;
    for (const Literal& condition : conditions) met += condition.holds(column, cell) ? '1' : '0';
    if (std::ranges::find(seen, met) != seen.end()) return true;
    seen.push_back(met);
    return false;
  };
  isRepeat(data.filled(cells)[attribute]);
  std::vector<Change> options;
  for (const auto& [size, cell] : bySize) {
    if (!merges || !isRepeat(cell)) options.push_back({attribute, cell, size});
  }
  return options;
}

}  // namespace roughcut
