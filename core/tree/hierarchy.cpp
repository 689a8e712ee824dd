#include "core/tree/hierarchy.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace roughcut {

Hierarchy::Hierarchy(std::vector<Indices> parents)
    : parents_(std::move(parents)), children_(size()), lineages_(size()), depths_(size()) {
  for (Index node = 0; node < size(); ++node) {
    for (const Index parent : parents_[node]) {
      children_[parent].push_back(node);
      depths_[node] = std::max(depths_[node], depths_[parent] + 1);
      Indices merged;
      std::ranges::set_union(lineages_[node], lineages_[parent], std::back_inserter(merged));
      lineages_[node] = std::move(merged);
    }
    lineages_[node].push_back(node);
  }
}

bool Hierarchy::isUnder(Index node, Index ancestor) const {
  return std::ranges::binary_search(lineages_[node], ancestor);
}

Index Hierarchy::commonAncestor(std::span<const Index> nodes) const {
  Index deepest = kRoot;
  if (nodes.empty()) return deepest;
  for (const Index candidate : lineages_[nodes.front()]) {
    if (depths_[candidate] > depths_[deepest] &&
        std::ranges::all_of(nodes, [&](Index node) { return isUnder(node, candidate); })) {
      deepest = candidate;
    }
  }
  return deepest;
}

}  // namespace roughcut
