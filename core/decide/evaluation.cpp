#include "core/decide/evaluation.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

namespace roughcut {
namespace {

constexpr std::size_t kConfidenceBands = 10;

double ratio(double part, double whole) { return whole > 0 ? part / whole : 0; }

/// Calls `visit(fold, at)` for each tested case.
template <class Visit>
void forEachCase(const std::vector<Tested>& folds, Visit visit) {
  for (const Tested& fold : folds) {
    for (std::size_t at = 0; at < fold.rows.size(); ++at) visit(fold, at);
  }
}

std::vector<Confusion> confusionOf(const std::vector<Tested>& folds) {
  std::map<std::pair<Index, Index>, Confusion> cells;
  forEachCase(folds, [&](const Tested& fold, std::size_t at) {
    Confusion& cell = cells[{fold.actual[at], fold.given[at]}];
    cell.count += fold.counts[at];
    cell.rows.push_back(fold.rows[at]);
  });
  std::vector<Confusion> confusion;
  for (auto& [key, cell] : cells) {
    std::tie(cell.actual, cell.answer) = key;
    std::ranges::sort(cell.rows);
    cell.rows.erase(std::unique(cell.rows.begin(), cell.rows.end()), cell.rows.end());
    confusion.push_back(std::move(cell));
  }
  return confusion;
}

/// The decisions that some tested row has, in the tree's order.
std::vector<ClassScores> classScoresOf(const Table& table, const std::vector<Tested>& folds,
                                       const Evaluation& scored) {
  std::vector<ClassScores> classes(table.tree.size());
  std::vector<double> hits(classes.size());
  for (const Confusion& cell : scored.confusion) {
    classes[cell.actual].count += cell.count;
    classes[cell.answer].predicted += cell.count;
    if (cell.actual == cell.answer) hits[cell.actual] = cell.count;
  }
  std::vector<std::vector<ScoredCase>> shares(classes.size());
  for (const Tested& fold : folds) {
    for (std::size_t at = 0; at < fold.shares.size(); ++at) {
      const Index place = fold.shareCases[at];
      const Index node = fold.shareConcepts[at];
      shares[node].push_back({fold.shares[at], fold.counts[place], fold.actual[place] == node});
    }
  }
  for (Index node = 0; node < classes.size(); ++node) {
    ClassScores& each = classes[node];
    each.node = node;
    each.precision = ratio(hits[node], each.predicted);
    each.recall = ratio(hits[node], each.count);
    each.f = ratio(2 * hits[node], each.count + each.predicted);
    each.auc = areaUnderCurve(std::move(shares[node]), each.count, scored.tested - each.count);
  }
  std::erase_if(classes, [](const ClassScores& each) { return each.count == 0; });
  return classes;
}

void scoreClasses(Evaluation& scored) {
  double byChance = 0;
  const auto classCount = static_cast<double>(scored.classes.size());
  for (const ClassScores& each : scored.classes) {
    scored.balancedAccuracy += each.recall / classCount;
    scored.auc += each.auc / classCount;
    scored.baseline = std::max(scored.baseline, each.count / scored.tested);
    byChance += each.count / scored.tested * each.predicted / scored.tested;
  }
  scored.kappa = ratio(scored.accuracy - byChance, 1 - byChance);
}

void scoreAnswers(const Table& table, const Policy& policy, Evaluation& scored) {
  HierarchicalSums sums;
  double graded = 0;
  const auto none = table.grades.end();
  for (const auto& [actual, answer, count, rows] : scored.confusion) {
    sums.add(table.tree, actual, answer, count);
    scored.tested += count;
    scored.accuracy += actual == answer ? count : 0;
    if (answer == Hierarchy::kRoot) continue;
    scored.answered += count;
    scored.cost += count * costOf(table.tree, policy.costs, actual, answer);
    const auto truth = std::ranges::find(table.grades, actual);
    const auto given = std::ranges::find(table.grades, answer);
    if (truth == none || given == none) continue;
    graded += count;
    scored.meanError += count * static_cast<double>(std::abs(truth - given));
  }
  scored.meanError = graded > 0 ? scored.meanError / graded : NAN;
  scored.cost = ratio(scored.cost, scored.answered);
  scored.answered /= scored.tested;
  scored.accuracy /= scored.tested;
  scored.hierarchical = scoresOf(sums);
}

std::vector<CurvePoint> curveOf(const Hierarchy& tree, const Test& test, const std::vector<Tested>& folds,
                                double tested) {
  std::vector<CurvePoint> curve;
  for (const double minConfidence : test.curve) {
    CurvePoint sums;
    forEachCase(folds, [&](const Tested& fold, std::size_t at) {
      const Index given = fold.givenOnCurve[at * test.curve.size() + curve.size()];
      if (given == Hierarchy::kRoot) return;
      const double count = fold.counts[at];
      sums.answered += count;
      sums.right += tree.isUnder(fold.actual[at], given) ? count : 0;
      sums.exactlyRight += fold.actual[at] == given ? count : 0;
      sums.meanDepth += count * tree.depth(given);
    });
    curve.push_back({minConfidence, sums.answered / tested, ratio(sums.right, sums.answered),
                     ratio(sums.exactlyRight, sums.answered), ratio(sums.meanDepth, sums.answered)});
  }
  return curve;
}

std::vector<ConfidenceBand> bandsOf(const Hierarchy& tree, const std::vector<Tested>& folds) {
  std::vector<ConfidenceBand> bands(kConfidenceBands);
  forEachCase(folds, [&](const Tested& fold, std::size_t at) {
    if (fold.confidences.empty() || fold.given[at] == Hierarchy::kRoot) return;
    const double confidence = fold.confidences[at];
    ConfidenceBand& band =
        bands[std::min(kConfidenceBands - 1, static_cast<std::size_t>(confidence * kConfidenceBands))];
    band.count += fold.counts[at];
    band.confidence += fold.counts[at] * confidence;
    band.right += tree.isUnder(fold.actual[at], fold.given[at]) ? fold.counts[at] : 0;
  });
  std::erase_if(bands, [](const ConfidenceBand& band) { return band.count == 0; });
  for (ConfidenceBand& band : bands)
    band = {band.count, band.confidence / band.count, band.right / band.count};
  return bands;
}

Samples samplesOf(const std::vector<Tested>& folds) {
  Samples samples;
  if (folds.size() == 1) {
    forEachCase(folds, [&](const Tested& fold, std::size_t at) {
      samples.values.push_back(fold.actual[at] == fold.given[at] ? 1 : 0);
      samples.counts.push_back(fold.counts[at]);
    });
    return samples;
  }
  double held = 0;
  double trained = 0;
  for (const Tested& fold : folds) {
    const double rows = std::accumulate(fold.counts.begin(), fold.counts.end(), 0.0);
    double right = 0;
    for (std::size_t at = 0; at < fold.rows.size(); ++at)
      right += fold.actual[at] == fold.given[at] ? fold.counts[at] : 0;
    samples.values.push_back(right / rows);
    samples.counts.push_back(fold.repeats);
    held += rows;
    trained += static_cast<double>(fold.trained) * fold.repeats;
  }
  samples.overlap = held / trained;
  return samples;
}

}  // namespace

Evaluation evaluate(const Table& table, const Test& test, const std::vector<Tested>& folds, Index rounds) {
  Evaluation scored;
  scored.confusion = confusionOf(folds);
  if (scored.confusion.empty()) throw tooFewRows();
  scoreAnswers(table, test.policy, scored);
  scored.classes = classScoresOf(table, folds, scored);
  scoreClasses(scored);
  scored.interval = wilsonInterval(scored.accuracy, scored.tested / rounds);
  scored.curve = curveOf(table.tree, test, folds, scored.tested);
  scored.calibration = bandsOf(table.tree, folds);
  scored.samples = samplesOf(folds);
  for (const Tested& fold : folds) {
    const double repeats = fold.repeats;
    scored.folds += repeats;
    scored.ruleCount += repeats * fold.ruleCount;
    scored.conditionCount += repeats * fold.conditionCount;
    scored.exact = scored.exact && fold.exact;
  }
  scored.ruleCount /= scored.folds;
  scored.conditionCount /= scored.folds;
  scored.folds /= rounds;
  return scored;
}

}  // namespace roughcut
