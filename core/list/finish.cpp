#include "core/list/finish.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/cuts/sorted_column.hpp"

namespace roughcut::list {
namespace {

/// Of the numbers in [low, high) with the fewest significant digits, one near the middle.
double shortestNumber(double low, double high) {
  const double middle = shortThreshold(low, high);
  const auto rounded = [](double number, int exponent, double shift) {
    const double scale = std::pow(10.0, std::abs(exponent));
    return exponent < 0 ? (std::round(number * scale) + shift) / scale
                        : (std::round(number / scale) + shift) * scale;
  };
  if (middle == 0) return middle;
  const auto first = static_cast<int>(std::floor(std::log10(std::abs(middle))));
  for (int exponent = first; exponent > first - std::numeric_limits<double>::digits10; --exponent) {
    for (const double shift : {0, -1, 1}) {
      const double candidate = rounded(middle, exponent, shift);
      if (candidate >= low && candidate < high) return candidate + 0.0;
    }
  }
  return middle;
}

}  // namespace

Bitset meetingAll(const Dataset& data, const std::vector<Literal>& conditions, Bitset reaching) {
  for (const Literal& condition : conditions) reaching &= itemsMeeting(data, condition);
  return reaching;
}

std::vector<Bitset> itemsTaken(const Dataset& data, const std::vector<Rule>& rules) {
  std::vector<Bitset> taken;
  Bitset left = Bitset::full(data.size());
  for (const Rule& rule : rules) left -= taken.emplace_back(meetingAll(data, rule.conditions, left));
  return taken;
}

void roundThresholds(const Dataset& data, std::vector<Literal>& conditions, const Bitset& reaching) {
  for (std::size_t at = 0; at < conditions.size(); ++at) {
    Literal& condition = conditions[at];
    const Column& column = data.column(condition.attribute);
    if (!condition.isThreshold() || column.scale != Scale::numeric ||
        column.cuts.method != CutMethod::automatic)
      continue;
    std::vector<Literal> others = conditions;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(at));
    double low = -INFINITY;
    double high = INFINITY;
    meetingAll(data, others, reaching).forEach([&](Index item) {
      const double number = Cell::of(column, data.codes(condition.attribute)[item]).number;
      if (number <= condition.threshold) low = std::max(low, number);
      if (number > condition.threshold) high = std::min(high, number);
    });
    if (std::isinf(low) || std::isinf(high)) continue;
    condition.threshold = shortestNumber(low, high);
    condition.value = static_cast<Index>(std::ranges::upper_bound(column.numbers, condition.threshold) -
                                         column.numbers.begin() - 1);
  }
}

Index commonestLabel(const Dataset& data, const Indices& labels, const Bitset& items) {
  // Ties go to the label that is commoner in the whole table.
  std::vector<std::pair<Count, Count>> counts(data.table().tree.size());
  items.forEach([&](Index item) { counts[labels[data.classes()[item]]].first += data.counts()[item]; });
  for (Index at = 0; at < data.classCount(); ++at) counts[labels[at]].second += data.classTotal(at);
  return static_cast<Index>(std::ranges::max_element(counts) - counts.begin());
}

RuleSet measuredList(const Dataset& data, std::vector<Rule> rules) {
  std::vector<Bitset> taken = itemsTaken(data, rules);
  RuleSet set;
  set.decides = RuleSet::Decides::firstMatch;
  Count right = 0;
  for (std::size_t place = 0; place < rules.size(); ++place) {
    Rule& rule = rules[place];
    const Bitset under = data.itemsUnder(rule.decision);
    const Count matched = data.total(taken[place]);
    taken[place] &= under;
    rule.support = data.total(taken[place]);
    right += rule.support;
    if (rule.support == 0) continue;
    rule.accuracy = static_cast<double>(rule.support) / matched;
    rule.coverage = static_cast<double>(rule.support) / data.total(under);
    rule.strength = rule.conditions.empty() ? 0 : rule.support;
    rule.row = data.rowsOf(taken[place].first()).front();
  }
  set.covered = static_cast<double>(right) / data.total();
  set.rules = std::move(rules);
  return set;
}

}  // namespace roughcut::list
