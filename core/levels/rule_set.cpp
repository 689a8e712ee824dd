#include "core/levels/rule_set.hpp"

#include <algorithm>
#include <iterator>

namespace roughcut {

std::vector<bool> populated(const Dataset& data) {
  const Hierarchy& tree = data.table().tree;
  std::vector<bool> hasRows(tree.size());
  for (Index classIndex = 0; classIndex < data.classCount(); ++classIndex) {
    for (const Index node : tree.lineage(data.classConcept(classIndex))) hasRows[node] = true;
  }
  return hasRows;
}

Indices conceptsAt(const Dataset& data, Index level) {
  Indices concepts;
  if (level == 0) {
    for (Index classIndex = 0; classIndex < data.classCount(); ++classIndex)
      concepts.push_back(data.classConcept(classIndex));
    return concepts;
  }
  const Hierarchy& tree = data.table().tree;
  const std::vector<bool> hasRows = populated(data);
  const auto withinLevel = [&](Index node) { return hasRows[node] && tree.depth(node) <= level; };
  for (Index node = 1; node < tree.size(); ++node) {
    if (withinLevel(node) && std::ranges::none_of(tree.children(node), withinLevel)) concepts.push_back(node);
  }
  return concepts;
}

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

RuleSet rulesAt(Miner& miner, Index level, RuleSieve sieve, Progress progress) {
  const Literals& literals = miner.literals();
  const Dataset& data = literals.data();
  RuleSet set;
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

LevelSummary summarise(const RuleSet& set, Index level) {
  LevelSummary summary{level, set.concepts, static_cast<Index>(set.rules.size()), 0, 0, set.covered};
  for (const Rule& rule : set.rules) {
    summary.accuracy += rule.accuracy;
    summary.coverage += rule.coverage;
  }
  summary.accuracy /= std::max(summary.ruleCount, Index{1});
  summary.coverage /= std::max(summary.ruleCount, Index{1});
  return summary;
}

}  // namespace roughcut
