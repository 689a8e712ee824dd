#include "core/rules/target.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace roughcut {

Rule finished(const Literals& literals, const MinedRule& rule, Index node) {
  Rule whole{.conditions = {},
             .decision = node,
             .support = rule.support,
             .accuracy = rule.accuracy,
             .coverage = rule.coverage,
             .strength = rule.strength,
             .row = literals.data().rowsOf(rule.item).front()};
  whole.conditions.reserve(rule.literals.size());
  for (const Index id : rule.literals) whole.conditions.push_back(literals[id]);
  return whole;
}

Target::Target(Literals& literals, RuleSettings settings, Bitset positives)
    : literals(literals),
      settings(std::move(settings)),
      data(literals.data()),
      positives(std::move(positives)),
      negatives(Bitset::full(data.size())),
      total(data.total(this->positives)) {
  negatives -= this->positives;
  if (this->settings.possible) return;
  constexpr double kJustAbove = 1e-8;
  const double ownShare = static_cast<double>(total) / data.total();
  this->settings.minAccuracy = std::min(1.0, std::max(this->settings.minAccuracy, ownShare + kJustAbove));
}

MinedRule Target::measure(Indices ids) const {
  std::ranges::sort(ids);
  Bitset matched = literals.matching(ids);
  const Count all = data.total(matched);
  matched &= positives;
  return ruleOf(std::move(ids), data.total(matched), all, matched.first());
}

MinedRule Target::ruleOf(Indices ids, Count support, Count all, Index item) const {
  double weight = 0;
  Index attributes = 0;
  Index last = kNone;
  for (const Index id : ids) {
    if (std::exchange(last, literals[id].attribute) == literals[id].attribute) continue;
    weight += weightOf(last);
    ++attributes;
  }
  if (settings.index == StrengthIndex::mean && attributes > 0) weight /= attributes;

  const auto share = [&](Count whole) { return whole == 0 ? 0 : static_cast<double>(support) / whole; };
  return {std::move(ids), support, share(all), share(total), support * weight, item};
}

Comparison compare(const Target& target, const MinedRule& a, const MinedRule& b) {
  const bool sameLength = a.literals.size() == b.literals.size();
  const Comparison byLength{Edge::length, a.literals.size() < b.literals.size()};
  if (!sameLength && target.settings.candidates == Candidates::shortest) return byLength;
  if (std::abs(a.strength - b.strength) > kStrengthTolerance)
    return {Edge::strength, a.strength > b.strength};
  if (!sameLength) return byLength;
  for (std::size_t at = 0; at < a.literals.size(); ++at) {
    const Index mine = target.literals[a.literals[at]].attribute;
    const Index theirs = target.literals[b.literals[at]].attribute;
    if (mine != theirs) return {Edge::order, mine < theirs};
  }
  return {a.literals == b.literals ? Edge::none : Edge::order, a.literals < b.literals};
}

}  // namespace roughcut
