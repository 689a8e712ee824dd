#include "tests/core/plain_rules.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace roughcut::testing {

PlainRules::PlainRules(const Literals& literals, RuleSettings settings)
    : literals_(literals),
      table_(literals.data().table()),
      settings_(std::move(settings)),
      holds_(literals.size()) {
  for (Index id = 0; id < literals.size(); ++id) {
    const Column& column = table_.columns[literals[id].attribute];
    for (const Index code : column.codes)
      holds_[id].push_back(literals[id].holds(column, Cell::of(column, code)));
  }
}

bool PlainRules::meets(Index row, const Indices& ids) const {
  return std::ranges::all_of(ids, [&](Index id) { return holds_[id][row]; });
}

MinedRule PlainRules::measure(const Indices& ids, Index node) const {
  Count matched = 0;
  Count support = 0;
  Count total = 0;
  for (Index row = 0; row < table_.rowCount(); ++row) {
    if (under(row, node)) total += table_.counts[row];
    if (!meets(row, ids)) continue;
    matched += table_.counts[row];
    if (under(row, node)) support += table_.counts[row];
  }
  std::set<Index> attributes;
  for (const Index id : ids) attributes.insert(literals_[id].attribute);
  double weight = 0;
  for (const Index attribute : attributes) weight += table_.columns[attribute].weight;
  if (settings_.index == StrengthIndex::mean && !ids.empty())
    weight /= static_cast<double>(attributes.size());
  return {ids, support, 1.0 * support / matched, 1.0 * support / total, support * weight};
}

bool PlainRules::accurate(const Indices& ids, Index node) const {
  const double accuracy = measure(ids, node).accuracy;
  return accuracy == 1 ||
         (accuracy >= settings_.minAccuracy - 1e-12 && accuracy > measure({}, node).accuracy + 1e-12);
}

bool PlainRules::minimal(const Indices& ids, Index node) const {
  if (!accurate(ids, node)) return false;
  for (std::size_t at = 0; at < ids.size(); ++at) {
    Indices changed = ids;
    for (const Index wider : literals_.weaker(ids[at])) {
      changed[at] = wider;
      if (accurate(changed, node)) return false;
    }
    changed.erase(changed.begin() + static_cast<std::ptrdiff_t>(at));
    if (accurate(changed, node)) return false;
  }
  return true;
}

bool PlainRules::better(const MinedRule& a, const MinedRule& b) const {
  const bool lengthFirst =
      settings_.candidates == Candidates::shortest && a.literals.size() != b.literals.size();
  if (!lengthFirst && std::abs(a.strength - b.strength) > 1e-9) return a.strength > b.strength;
  const auto order = [&](const MinedRule& rule) {
    Indices key{static_cast<Index>(rule.literals.size())};
    for (const Index id : rule.literals) key.push_back(literals_[id].attribute);
    key.insert(key.end(), rule.literals.begin(), rule.literals.end());
    return key;
  };
  return order(a) < order(b);
}

std::vector<MinedRule> PlainRules::valueReducts(Index row, Index node) const {
  Indices met;
  for (Index id = 0; id < literals_.size(); ++id) {
    if (holds_[id][row]) met.push_back(id);
  }
  std::vector<MinedRule> rules;
  for (Word subset = 0; subset < Word{1} << met.size(); ++subset) {
    Indices ids;
    forEachBit(subset, 0, [&](Index at) { ids.push_back(met[at]); });
    if (!minimal(ids, node)) continue;
    const MinedRule rule = measure(ids, node);
    if (rule.support >= settings_.minSupport) rules.push_back(rule);
  }
  std::ranges::sort(rules, [&](const MinedRule& a, const MinedRule& b) { return better(a, b); });
  return rules;
}

std::optional<MinedRule> PlainRules::best(Index row, Index node) const {
  const std::vector<MinedRule> rules = valueReducts(row, node);
  return rules.empty() ? std::nullopt : std::optional(rules.front());
}

std::set<Indices> PlainRules::rulesOf(Index node) const {
  std::set<Indices> rules;
  for (Index row = 0; row < table_.rowCount(); ++row) {
    if (!under(row, node)) continue;
    if (const auto rule = best(row, node)) rules.insert(rule->literals);
  }
  return rules;
}

std::set<Indices> conditionsOf(const std::vector<MinedRule>& rules) {
  std::set<Indices> conditions;
  for (const MinedRule& rule : rules) conditions.insert(rule.literals);
  return conditions;
}

std::set<Indices> conditionsOf(const Literals& literals, const std::vector<Rule>& rules, Index node) {
  std::set<Indices> conditions;
  for (const Rule& rule : rules) {
    Indices ids;
    for (const Literal& condition : rule.conditions) ids.push_back(literals.idOf(condition));
    if (rule.decision == node) conditions.insert(ids);
  }
  return conditions;
}

}  // namespace roughcut::testing
