#include "core/decide/policy.hpp"

#include <algorithm>
#include <utility>

#include "core/model/shares.hpp"

namespace roughcut {
namespace {

/// Shares and costs this close differ only by rounding.
constexpr double kTolerance = 1e-12;

/// Of equally cheap answers the model's own is kept, and else the first.
Index cheapestAnswer(const Dataset& data, const Decision& decision, const Policy& policy) {
  const Hierarchy& tree = data.table().tree;
  std::vector<double> stakes = decision.shares;
  for (Index actual = 0; actual < stakes.size() && policy.balanced; ++actual)
    stakes[actual] /= data.classTotal(actual);
  const std::vector<double> stakesUnder = conceptShares(data, stakes);
  const auto expectedCost = [&](Index answer) {
    const auto applies = [&](const Cost& entry) { return tree.isUnder(answer, entry.predicted); };
    if (std::ranges::none_of(policy.costs, applies))
      return stakesUnder[Hierarchy::kRoot] - stakesUnder[answer];
    double sum = 0;
    for (Index actual = 0; actual < stakes.size(); ++actual)
      sum += stakes[actual] * costOf(tree, policy.costs, data.classConcept(actual), answer);
    return sum;
  };
  Index best = decision.answer.decision;
  double least = expectedCost(best);
  for (Index classIndex = 0; classIndex < data.classCount(); ++classIndex) {
    const double cost = expectedCost(data.classConcept(classIndex));
    if (cost >= least - kTolerance * stakesUnder[Hierarchy::kRoot]) continue;
    best = data.classConcept(classIndex);
    least = cost;
  }
  return best;
}

}  // namespace

double costOf(const Hierarchy& tree, const std::vector<Cost>& costs, Index actual, Index answer) {
  const bool right = tree.isUnder(actual, answer);
  for (std::size_t at = costs.size(); at-- > 0;) {
    const Cost& entry = costs[at];
    // An entry for two groups that overlap speaks of their mistakes only.
    const bool applies = right ? entry.actual == actual && entry.predicted == answer
                               : tree.isUnder(actual, entry.actual) && tree.isUnder(answer, entry.predicted);
    if (applies) return entry.cost;
  }
  return right ? 0 : 1;
}

Decision decide(const Dataset& data, Answer answer, const Calibration& calibration, const Policy& policy) {
  Decision decision;
  decision.shares = calibration(data, answer);
  decision.conceptShares = conceptShares(data, decision.shares);
  decision.answer = std::move(answer);
  decision.cheapest =
      policy.weighsCosts() ? cheapestAnswer(data, decision, policy) : decision.answer.decision;
  decision.given = sureEnough(data.table().tree, decision, policy, policy.minConfidence);
  return decision;
}

Index sureEnough(const Hierarchy& tree, const Decision& decision, const Policy& policy,
                 double minConfidence) {
  const std::vector<double>& shares = decision.conceptShares;
  const auto reaches = [&](Index node) { return shares[node] >= minConfidence - kTolerance; };
  if (reaches(decision.cheapest)) return decision.cheapest;
  Index best = Hierarchy::kRoot;
  for (Index node = 1; node < tree.size(); ++node) {
    // Costs may favour an unlikely answer. Turning from it to the likely one would undo them.
    if (!reaches(node) || (policy.weighsCosts() && !tree.isUnder(decision.cheapest, node))) continue;
    if (std::pair(tree.depth(node), shares[node]) > std::pair(tree.depth(best), shares[best])) best = node;
  }
  return best;
}

bool agrees(const Table& table, const Model& model, const Evidence& evidence, Index node) {
  const Relation relation =
      evidence.kind == Evidence::Kind::rule ? model.rules()->at(evidence.source).relation : Relation::is;
  if (table.tree.isUnder(evidence.decision, node) || table.tree.isUnder(node, evidence.decision)) return true;
  const auto bound = std::ranges::find(table.grades, evidence.decision);
  const auto under = [&](Index grade) { return table.tree.isUnder(grade, node); };
  if (relation == Relation::atLeast) return std::any_of(bound, table.grades.end(), under);
  return relation == Relation::atMost && std::any_of(table.grades.begin(), bound, under);
}

bool wonAsCommonest(const Dataset& data, const Answer& answer) {
  if (answer.tied.empty()) return false;
  const std::vector<double> sizes = conceptShares(data, classShares(data));
  return std::ranges::all_of(answer.tied, [&](Index node) {
    return node == answer.decision || sizes[node] < sizes[answer.decision] - kTolerance;
  });
}

}  // namespace roughcut
