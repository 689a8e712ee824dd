#include "core/decide/validation.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/base/error.hpp"
#include "core/decide/folds.hpp"

namespace roughcut {

FoldResult testFold(const Dataset& data, const Method& method, const Indices& folds, Index fold,
                    Progress progress) {
  data.requireRows();
  FoldResult result;
  result.rows = testRows(data, folds, fold);
  if (result.rows.empty()) return result;
  const Dataset training = trainingSet(data, folds, fold);
  if (training.size() == 0) throw tooFewRows();
  result.commonest = commonestDecision(training);

  const bool ranks = method.kind == Method::Kind::ranking;
  std::unique_ptr<Decider> decider;
  try {
    decider = std::make_unique<Decider>(training, method, ranks ? Progress() : progress);
  } catch (const Error&) {
    const Decider whole(data, method);
    result.answers.assign(result.rows.size(), result.commonest);
    return result;
  }
  for (const Index row : result.rows) {
    if (ranks && result.answers.size() % 16 == 0) progress.report(result.answers.size(), result.rows.size());
    result.answers.push_back(decider->decide(caseOf(data.table(), row)).decision);
  }
  const MinedSet& set = decider->ruleSet();
  result.ruleCount = set.size();
  result.exact = set.exact;
  if (const auto tuning = decider->tuning()) result.tunings.push_back(*tuning);
  return result;
}

Evaluation evaluate(const Dataset& data, const std::vector<FoldResult>& results) {
  const Table& table = data.table();
  Evaluation scored;
  HierarchicalSums sums;
  std::map<std::pair<Index, Index>, Confusion> cells;
  std::map<Index, Count> classTotals;
  for (const FoldResult& result : results) {
    if (result.rows.empty()) continue;
    ++scored.folds;
    scored.ruleCount += result.ruleCount;
    scored.exact = scored.exact && result.exact;
    for (std::size_t at = 0; at < result.rows.size(); ++at) {
      const Index row = result.rows[at];
      const Index decision = table.decisions[row];
      const Count count = data.rowCounts()[row];
      sums.add(table.tree, decision, result.answers[at], count);
      scored.tested += count;
      classTotals[decision] += count;
      scored.baseline += decision == result.commonest ? count : 0;
      Confusion& cell = cells[{decision, result.answers[at]}];
      cell.count += count;
      cell.rows.push_back(row);
    }
  }
  if (scored.folds == 0) throw tooFewRows();
  for (auto& [key, cell] : cells) {
    std::tie(cell.actual, cell.answer) = key;
    std::ranges::sort(cell.rows);
    if (cell.actual == cell.answer) {
      scored.accuracy += cell.count;
      scored.balancedAccuracy += static_cast<double>(cell.count) / classTotals[cell.actual];
    }
    scored.confusion.push_back(std::move(cell));
  }
  scored.accuracy /= scored.tested;
  scored.baseline /= scored.tested;
  scored.balancedAccuracy /= static_cast<double>(classTotals.size());
  scored.ruleCount /= scored.folds;
  scored.hierarchical = scoresOf(sums);
  return scored;
}

}  // namespace roughcut
