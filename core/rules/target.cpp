#include "core/rules/target.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace roughcut {

Target::Target(const Literals& literals, const RuleSettings& settings, Index node)
    : literals(literals),
      settings(settings),
      data(literals.data()),
      node(node),
      positives(data.itemsUnder(node)),
      negatives(Bitset::full(data.size())),
      total(data.total(positives)) {
  negatives -= positives;
}

MinedRule Target::measure(Indices ids) const {
  std::ranges::sort(ids);
  Bitset matched = literals.matching(ids);
  const Count all = data.total(matched);
  matched &= positives;
  const Count support = data.total(matched);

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
  return {std::move(ids), node, support, share(all), share(total), support * weight, matched.first()};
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
