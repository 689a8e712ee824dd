#include "core/levels/scores.hpp"

#include <algorithm>

namespace roughcut {

void HierarchicalSums::add(const Hierarchy& tree, Index decision, Index answer, double count) {
  const Indices& above = tree.lineage(answer);
  const auto common = std::ranges::count_if(above, [&](Index node) { return tree.isUnder(decision, node); });
  rows += count;
  shared += count * static_cast<double>(common - 1);
  answered += count * static_cast<double>(above.size() - 1);
  actual += count * static_cast<double>(tree.lineage(decision).size() - 1);
  rightAtLevel += tree.isUnder(decision, answer) ? count : 0;
  depth += count * static_cast<double>(tree.depth(answer));
}

HierarchicalSums& HierarchicalSums::operator+=(const HierarchicalSums& other) {
  rows += other.rows;
  shared += other.shared;
  answered += other.answered;
  actual += other.actual;
  rightAtLevel += other.rightAtLevel;
  depth += other.depth;
  return *this;
}

HierarchicalScores scoresOf(const HierarchicalSums& sums) {
  const auto ratio = [](double part, double whole) { return whole > 0 ? part / whole : 0; };
  return {ratio(sums.shared, sums.answered), ratio(sums.shared, sums.actual),
          ratio(2 * sums.shared, sums.answered + sums.actual), ratio(sums.rightAtLevel, sums.rows),
          ratio(sums.depth, sums.rows)};
}

LevelSummary summarise(const RuleSet& set) {
  LevelSummary summary{set.concepts, static_cast<Index>(set.rules.size()), 0, 0, set.covered};
  for (const Rule& rule : set.rules) {
    summary.accuracy += rule.accuracy;
    summary.coverage += rule.coverage;
  }
  summary.accuracy /= std::max(summary.ruleCount, Index{1});
  summary.coverage /= std::max(summary.ruleCount, Index{1});
  return summary;
}

}  // namespace roughcut
