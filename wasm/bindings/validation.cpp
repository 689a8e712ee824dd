// Folds, tests on them, and their scores.

#include "core/decide/evaluation.hpp"
#include "wasm/bindings/expose.hpp"
#include "wasm/bindings/handle.hpp"

namespace roughcut::bindings {
namespace {

std::vector<Fold> seededFolds(Handle& handle, Index count, std::uint32_t seed, Count sample) {
  handle.data().requireRows();
  return stratifiedFolds(handle.data(), count, seed, sample);
}

/// With no row's fold given, each row is left out in turn.
std::vector<Fold> fixedFolds(Handle& handle, const Indices& foldOfRow) {
  handle.data().requireRows();
  return foldOfRow.empty() ? leaveOneOut(handle.data()) : givenFolds(handle.data(), foldOfRow);
}

std::vector<Tested> testFolds(Handle& handle, const Method& method, const Policy& policy,
                              const std::vector<double>& curve, const std::vector<Fold>& folds) {
  const Test test{method, policy, curve};
  std::vector<Tested> results;
  results.reserve(folds.size());
  for (const Fold& fold : folds)
    results.push_back(testFold(handle.data(), test, fold, progress().part(results.size(), folds.size())));
  return results;
}

Tested testTable(Handle& handle, const Method& method, const Policy& policy, const std::vector<double>& curve,
                 const Cases& cases, const Indices& decisions, const std::vector<Count>& counts) {
  Labelled labelled{{}, {}, {}, [&](Index row) { return cases.at(row); }};
  for (Index row = 0; row < cases.count; ++row) {
    if (counts[row] == 0) continue;
    labelled.rows.push_back(row);
    labelled.counts.push_back(counts[row]);
    labelled.decisions.push_back(decisions[row]);
  }
  return testCases(handle.data(), {method, policy, curve}, labelled, progress());
}

/// A second table may hold `unknown` decisions that the tree lacks. They follow its concepts, under the root.
Evaluation score(Handle& handle, const Policy& policy, const std::vector<double>& curve,
                 const std::vector<Tested>& folds, Index rounds, Index unknown) {
  const Hierarchy& tree = handle.table.tree;
  std::vector<Indices> parents(tree.size() + unknown, {Hierarchy::kRoot});
  for (Index node = 0; node < tree.size(); ++node) parents[node] = tree.parents(node);
  Table decisions;
  decisions.tree = Hierarchy(std::move(parents));
  decisions.grades = handle.table.grades;
  return evaluate(decisions, {.policy = policy, .curve = curve}, folds, rounds);
}

}  // namespace

EMSCRIPTEN_BINDINGS(validation) {
  record<Fold>("Fold")
      .field("rows", &Fold::rows)
      .field("counts", &Fold::counts)
      .field("repeats", &Fold::repeats);
  record<Tested>("Tested")
      .field("rows", &Tested::rows)
      .field("counts", &Tested::counts)
      .field("actual", &Tested::actual)
      .field("given", &Tested::given)
      .field("confidences", &Tested::confidences)
      .field("givenOnCurve", &Tested::givenOnCurve)
      .field("shareCases", &Tested::shareCases)
      .field("shareConcepts", &Tested::shareConcepts)
      .field("shares", &Tested::shares)
      .field("repeats", &Tested::repeats)
      .field("trained", &Tested::trained)
      .field("ruleCount", &Tested::ruleCount)
      .field("conditionCount", &Tested::conditionCount)
      .field("exact", &Tested::exact)
      .field("tunings", &Tested::tunings);
  record<Confusion>("Confusion")
      .field("actual", &Confusion::actual)
      .field("answer", &Confusion::answer)
      .field("count", &Confusion::count)
      .field("rows", &Confusion::rows);
  record<ClassScores>("ClassScores")
      .field("node", &ClassScores::node)
      .field("count", &ClassScores::count)
      .field("predicted", &ClassScores::predicted)
      .field("precision", &ClassScores::precision)
      .field("recall", &ClassScores::recall)
      .field("f", &ClassScores::f)
      .field("auc", &ClassScores::auc);
  record<CurvePoint>("CurvePoint")
      .field("minConfidence", &CurvePoint::minConfidence)
      .field("answered", &CurvePoint::answered)
      .field("right", &CurvePoint::right)
      .field("exactlyRight", &CurvePoint::exactlyRight)
      .field("meanDepth", &CurvePoint::meanDepth);
  record<ConfidenceBand>("ConfidenceBand")
      .field("count", &ConfidenceBand::count)
      .field("confidence", &ConfidenceBand::confidence)
      .field("right", &ConfidenceBand::right);
  record<Interval>("Interval").field("low", &Interval::low).field("high", &Interval::high);
  record<Samples>("Samples")
      .field("values", &Samples::values)
      .field("counts", &Samples::counts)
      .field("overlap", &Samples::overlap);
  record<Evaluation>("Evaluation")
      .field("accuracy", &Evaluation::accuracy)
      .field("interval", &Evaluation::interval)
      .field("balancedAccuracy", &Evaluation::balancedAccuracy)
      .field("baseline", &Evaluation::baseline)
      .field("kappa", &Evaluation::kappa)
      .field("auc", &Evaluation::auc)
      .field("answered", &Evaluation::answered)
      .field("cost", &Evaluation::cost)
      .field("meanError", &Evaluation::meanError)
      .field("hierarchical", &Evaluation::hierarchical)
      .field("classes", &Evaluation::classes)
      .field("confusion", &Evaluation::confusion)
      .field("curve", &Evaluation::curve)
      .field("calibration", &Evaluation::calibration)
      .field("samples", &Evaluation::samples)
      .field("ruleCount", &Evaluation::ruleCount)
      .field("conditionCount", &Evaluation::conditionCount)
      .field("folds", &Evaluation::folds)
      .field("tested", &Evaluation::tested)
      .field("exact", &Evaluation::exact);
  expose<&seededFolds>("seededFolds");
  expose<&fixedFolds>("fixedFolds");
  expose<&testFolds>("testFolds");
  expose<&testTable>("testTable");
  expose<&score>("scoreFolds");
  expose<&pairedTest>("pairedTest");
}

}  // namespace roughcut::bindings
