#include "core/levels/walk.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/base/sort.hpp"

namespace roughcut {
namespace {

/// For each concept, whether any item lies under it.
std::vector<bool> populated(const Dataset& data) {
  const Hierarchy& tree = data.table().tree;
  std::vector<bool> hasRows(tree.size());
  for (Index classIndex = 0; classIndex < data.classCount(); ++classIndex) {
    for (const Index node : tree.lineage(data.classConcept(classIndex))) hasRows[node] = true;
  }
  return hasRows;
}

Judge towards(const Hierarchy& tree, const Indices& cut) {
  return eachChild([&](Index child) -> std::optional<Shortfall> {
    if (std::ranges::any_of(cut, [&](Index node) { return tree.isUnder(node, child); })) return std::nullopt;
    return Shortfall{child, Shortfall::Reason::fixed, {}};
  });
}

}  // namespace

Judge eachChild(std::function<std::optional<Shortfall>(Index node)> shortfallOf) {
  return [shortfallOf = std::move(shortfallOf)](const std::vector<Step>& steps) {
    std::vector<Shortfall> lacking;
    for (const Index child : steps.back().children) {
      if (auto shortfall = shortfallOf(child)) lacking.push_back(std::move(*shortfall));
    }
    return lacking;
  };
}

std::vector<Step> walkLevels(const Dataset& data, const Levels& levels, const Judge& judge) {
  const Hierarchy& tree = data.table().tree;
  const std::vector<bool> hasRows = populated(data);
  const Judge lacking = levels.cut.empty() ? judge : towards(tree, levels.cut);
  const Indices order =
      stableOrder(tree.size(), [&](Index a, Index b) { return tree.depth(a) < tree.depth(b); });
  std::vector<bool> reached(tree.size());
  for (const Index top : tree.children(Hierarchy::kRoot)) reached[top] = hasRows[top];

  std::vector<Step> steps;
  for (const Index node : order) {
    if (!reached[node]) continue;
    Step& step = steps.emplace_back();
    step.node = node;
    step.depth = tree.depth(node);
    std::ranges::copy_if(tree.children(node), std::back_inserter(step.children),
                         [&](Index child) { return hasRows[child]; });
    if (step.children.empty()) continue;
    step.withoutRule = lacking(steps);
    if (step.withoutRule.empty()) {
      step.axiom = 1;
      step.outcome = Step::Outcome::down;
    } else {
      step.axiom = step.withoutRule.size() == step.children.size() ? 2 : 3;
      step.outcome = step.axiom == 3 && levels.apart ? Step::Outcome::split : Step::Outcome::stop;
    }
    for (const Index child : step.children) {
      if (step.outcome != Step::Outcome::stop && !step.lacksRule(child)) reached[child] = true;
    }
  }
  return steps;
}

Indices cutOf(const std::vector<Step>& steps) {
  Indices cut;
  for (const Step& step : steps) {
    if (step.outcome != Step::Outcome::down) cut.push_back(step.node);
  }
  std::ranges::sort(cut);
  return cut;
}

Indices conceptsAt(const Dataset& data, Index depth) {
  Indices concepts;
  if (depth == 0) {
    for (Index classIndex = 0; classIndex < data.classCount(); ++classIndex)
      concepts.push_back(data.classConcept(classIndex));
    return concepts;
  }
  const Hierarchy& tree = data.table().tree;
  const std::vector<bool> hasRows = populated(data);
  const auto reached = [&](Index node) { return hasRows[node] && tree.depth(node) <= depth; };
  for (Index node = 1; node < tree.size(); ++node) {
    if (reached(node) && std::ranges::none_of(tree.children(node), reached)) concepts.push_back(node);
  }
  return concepts;
}

}  // namespace roughcut
