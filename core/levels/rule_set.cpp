#include "core/levels/rule_set.hpp"

#include <algorithm>
#include <iterator>

namespace roughcut {

Shortfall shortfallOf(const Literals& literals, Index node) {
  const Dataset& data = literals.data();
  const Bitset positives = data.itemsUnder(node);
  if (!literals.lower(positives).none()) return {node, Shortfall::Reason::support, {}};
  const auto inside = [&](Index item) { return positives.test(item); };
  const auto holdsFirst = [first = positives.first()](const Indices& group) {
    return std::ranges::binary_search(group, first);
  };
  const Indices& group = *std::ranges::find_if(literals.cutting().conflicts, holdsFirst);
  return {node,
          Shortfall::Reason::conflict,
          {data.rowsOf(positives.first()).front(),
           data.rowsOf(*std::ranges::find_if_not(group, inside)).front()}};
}

MinedSet rulesAt(Miner& miner, Index level, RuleSieve sieve, Progress progress) {
  const Literals& literals = miner.literals();
  const Dataset& data = literals.data();
  MinedSet set;
  set.concepts = conceptsAt(data, level);
  Bitset covered(data.size());
  for (std::size_t at = 0; at < set.concepts.size(); ++at) {
    const Index node = set.concepts[at];
    const ConceptRules& learned = miner.rulesOf(node, progress.part(at, set.concepts.size()));
    set.exact = set.exact && learned.exactFrom(sieve.minSupport);
    Cover cover = sift(literals, learned.rules, sieve, data.itemsUnder(node));
    if (cover.rules.empty()) set.withoutRule.push_back(shortfallOf(literals, node));
    std::ranges::move(cover.rules, std::back_inserter(set.rules));
    covered |= cover.items;
  }
  set.covered = static_cast<double>(data.total(covered)) / data.total();
  return set;
}

LevelSummary summarise(const MinedSet& set, Index level) {
  LevelSummary summary{level, set.concepts, static_cast<Index>(set.rules.size()), 0, 0, set.covered};
  for (const MinedRule& rule : set.rules) {
    summary.accuracy += rule.accuracy;
    summary.coverage += rule.coverage;
  }
  summary.accuracy /= std::max(summary.ruleCount, Index{1});
  summary.coverage /= std::max(summary.ruleCount, Index{1});
  return summary;
}

}  // namespace roughcut
