#include "core/decide/roll_up.hpp"

#include <algorithm>
#include <iterator>

namespace roughcut {

std::vector<Tally> rollUp(const Hierarchy& tree, const Indices& answers, const std::vector<Count>& counts) {
  std::vector<Tally> tallies(tree.size());
  for (std::size_t at = 0; at < answers.size(); ++at) tallies[answers[at]].own += counts[at];
  std::vector<double> listed(tree.size());
  for (Index node = tree.size(); node-- > 0;) {
    Tally& tally = tallies[node];
    tally.node = node;
    tally.depth = tree.depth(node);
    for (const Index above : tree.lineage(node)) tallies[above].count += tally.own;
    listed[node] += tally.own;
    tally.elsewhere = tally.count - listed[node];
    if (node == Hierarchy::kRoot) break;
    tally.parent = std::ranges::max(tree.parents(node), {}, [&](Index parent) { return tree.depth(parent); });
    listed[tally.parent] += listed[node];
  }

  std::vector<Tally> outline;
  for (Indices waiting{Hierarchy::kRoot}; !waiting.empty();) {
    Tally& tally = outline.emplace_back(tallies[waiting.back()]);
    waiting.pop_back();
    tally.share = tally.count / std::max(1.0, tallies.front().count);
    const Indices& children = tree.children(tally.node);
    std::copy_if(children.rbegin(), children.rend(), std::back_inserter(waiting),
                 [&](Index child) { return tallies[child].parent == tally.node; });
  }
  return outline;
}

}  // namespace roughcut
