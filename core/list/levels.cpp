#include "core/list/levels.hpp"

#include <algorithm>

#include "core/list/constants.hpp"

namespace roughcut::list {

Indices labelsUnder(const Dataset& data, const Indices& concepts) {
  const Hierarchy& tree = data.table().tree;
  Indices labels(data.classCount(), kNone);
  for (Index classIndex = 0; classIndex < data.classCount(); ++classIndex) {
    Index& label = labels[classIndex];
    for (const Index node : tree.lineage(data.classConcept(classIndex))) {
      if (std::ranges::binary_search(concepts, node) &&
          (label == kNone || tree.depth(node) > tree.depth(label)))
        label = node;
    }
    if (label == kNone) label = data.classConcept(classIndex);
  }
  return labels;
}

std::vector<Step> walkList(const Dataset& data, const Levels& levels, const std::vector<Rule>& rules,
                           const std::vector<Step>& before) {
  const Hierarchy& tree = data.table().tree;
  std::vector<double> rows(tree.size());
  std::vector<double> covered(tree.size());
  for (Index at = 0; at < data.classCount(); ++at) {
    for (const Index node : tree.lineage(data.classConcept(at))) rows[node] += data.classTotal(at);
  }
  for (const Rule& rule : rules) {
    for (const Index node : tree.lineage(rule.decision)) covered[node] += rule.support;
  }
  const auto passedOver = [&](Index child, Index parent) {
    return covered[child] == 0 && rows[child] < kRareChildShare * rows[parent];
  };

  std::vector<Step> steps = walkLevels(data, levels, [&](const std::vector<Step>& soFar) {
    const Step& step = soFar.back();
    const auto earlier = std::ranges::find(before, step.node, &Step::node);
    std::vector<Shortfall> lacking =
        earlier == before.end() ? std::vector<Shortfall>() : earlier->withoutRule;
    // Its children were merged, so the list has nothing new to say of them.
    if (!lacking.empty() && earlier->outcome == Step::Outcome::stop) return lacking;
    for (const Index child : step.children) {
      if (passedOver(child, step.node) ||
          std::ranges::find(lacking, child, &Shortfall::node) != lacking.end())
        continue;
      if (covered[child] == 0)
        lacking.push_back({child, Shortfall::Reason::length, {}});
      else if (covered[child] + 1e-9 < levels.minCoverage * rows[child])
        lacking.push_back({child, Shortfall::Reason::coverage, {}});
    }
    return lacking;
  });
  for (Step& step : steps)
    std::erase_if(step.children,
                  [&](Index child) { return passedOver(child, step.node) && !step.lacksRule(child); });
  return steps;
}

}  // namespace roughcut::list
