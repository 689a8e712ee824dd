#include "core/decide/scores.hpp"

#include <algorithm>

namespace roughcut {

void HierarchicalSums::add(const Hierarchy& tree, Index decision, Index answer, Count count) {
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

std::vector<Tally> rollUp(const Hierarchy& tree, const Indices& decisions) {
  std::vector<Count> counts(tree.size());
  for (const Index decision : decisions) {
    for (const Index node : tree.lineage(decision)) ++counts[node];
  }
  const auto all = static_cast<double>(std::max<std::size_t>(decisions.size(), 1));
  std::vector<Tally> tallies;
  for (Index node = 1; node < tree.size(); ++node)
    tallies.push_back({node, tree.depth(node), counts[node], counts[node] / all});
  return tallies;
}

}  // namespace roughcut
