#include "core/decide/validation.hpp"

#include <algorithm>
#include <functional>

#include "core/model/shares.hpp"

namespace roughcut {
namespace {

/// With more classes than this, a case's least shares count as 0 in the AUC.
constexpr std::size_t kMaxSharesKept = 64;
constexpr std::size_t kCasesPerReport = 16;

void addShares(const Dataset& data, const std::vector<double>& shares, Tested& tested) {
  double floor = 0;
  if (shares.size() > kMaxSharesKept) {
    std::vector<double> falling = shares;
    std::ranges::nth_element(falling, falling.begin() + kMaxSharesKept, std::greater{});
    floor = falling[kMaxSharesKept];
  }
  for (Index classIndex = 0; classIndex < shares.size(); ++classIndex) {
    if (shares[classIndex] <= floor) continue;
    tested.shareCases.push_back(static_cast<Index>(tested.given.size()));
    tested.shareConcepts.push_back(data.classConcept(classIndex));
    tested.shares.push_back(shares[classIndex]);
  }
}

void describe(const Model& model, Tested& tested) {
  if (const RuleSet* set = model.rules()) {
    tested.ruleCount = set->size();
    tested.exact = set->exact;
    for (Index rule = 0; rule < set->size(); ++rule)
      tested.conditionCount += static_cast<Index>(set->at(rule).conditions.size());
  }
  if (const auto* ranking = dynamic_cast<const Ranker*>(&model); ranking != nullptr && ranking->tuning())
    tested.tunings.push_back(*ranking->tuning());
}

/// With no model, every case gets the commonest decision.
Tested answerAll(TrainingSet& data, Model* model, const Test& test, const Labelled& cases,
                 Progress progress) {
  // Calibration takes several more trainings, so it is left out where nothing reads the probabilities.
  const bool calibrates =
      model != nullptr && (!test.curve.empty() || test.policy.weighsCosts() || test.policy.minConfidence > 0);
  const Calibration calibration =
      calibrates ? calibrationOf(data, test.method, progress.part(0, 2)) : Calibration();
  if (calibrates) progress = progress.part(1, 2);
  Tested tested;
  tested.rows = cases.rows;
  tested.counts = cases.counts;
  tested.actual = cases.decisions;
  tested.trained = data.total();
  if (model != nullptr) describe(*model, tested);
  for (const Index row : cases.rows) {
    if (tested.given.size() % kCasesPerReport == 0) progress.report(tested.given.size(), cases.rows.size());
    const Decision decision =
        decide(data, model != nullptr ? model->decide(cases.cellsOf(row)) : majorityAnswer(data), calibration,
               test.policy);
    addShares(data, decision.answer.shares, tested);
    tested.given.push_back(decision.given);
    if (!test.curve.empty()) tested.confidences.push_back(decision.conceptShares[decision.given]);
    for (const double minConfidence : test.curve)
      tested.givenOnCurve.push_back(sureEnough(data.table().tree, decision, test.policy, minConfidence));
  }
  return tested;
}

}  // namespace

Tested testCases(TrainingSet& data, const Test& test, const Labelled& cases, Progress progress) {
  const std::shared_ptr<Model> model = train(data, test.method, progress.part(0, 2));
  return answerAll(data, model.get(), test, cases, progress.part(1, 2));
}

Tested testFold(TrainingSet& data, const Test& test, const Fold& fold, Progress progress) {
  const Table& table = data.table();
  TrainingSet part(table, countsWithout(data, fold));
  if (part.size() == 0) throw tooFewRows();
  std::shared_ptr<Model> model;
  try {
    model = train(part, test.method, progress.part(0, 2));
  } catch (const Error&) {
    train(data, test.method);  // Throws again if the fold is not to blame.
  }
  Labelled cases{fold.rows, fold.counts, {}, [&](Index row) { return caseOf(table, row); }};
  for (Count& count : cases.counts) count *= fold.repeats;
  for (const Index row : fold.rows) cases.decisions.push_back(table.decisions[row]);
  Tested tested = answerAll(part, model.get(), test, cases, progress.part(1, 2));
  tested.repeats = fold.repeats;
  return tested;
}

}  // namespace roughcut
