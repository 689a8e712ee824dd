// Chooses ε by cross-validation inside the training set. Candidates are tried from the most tolerant, whose
// few rules are the quickest to learn, until two in a row do no better. The best is that of least log-loss on
// the held-out rows, plus a price for each rule. The same rows calibrate the shares.

#include "core/dominance/fit.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/dominance/scored_rules.hpp"
#include "core/model/folds.hpp"

namespace roughcut {
namespace {

/// An ε, and the share of the table that a rule must add.
struct Candidate {
  double epsilon;
  double support;
};

constexpr std::array<Candidate, 7> kCandidates{
    {{0.2, 0.01}, {0.1, 0.01}, {0.05, 0.01}, {0.025, 0.01}, {0.01, 0.005}, {0.005, 0.0025}, {0, 0.001}}};
constexpr Index kPatience = 2;
/// No stricter candidate is tried once one has this many rules: more would be slow to learn and to read.
constexpr Index kManyRules = 60;
/// In nats, against the log-loss of a whole training set.
constexpr double kRulePrice = 0.5;
constexpr std::array kSharpnesses{0.25, 0.35, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0};
constexpr std::array kBoundsWeights{0.0, 0.5, 1.0, 2.0};
/// Caps the loss from one row.
constexpr double kMinShare = 1e-6;

constexpr Index kFolds = 5;
/// A large table is tuned on a sample of about this many items, and holds out about this many rows in all.
constexpr Index kSampleItems = 10000;
constexpr Count kHeldOutRows = 4000;

Tolerances tolerancesOf(const Candidate& candidate, const Dataset& data, const DominanceSettings& settings) {
  const auto support = static_cast<Count>(candidate.support * data.total());
  return {candidate.epsilon, std::max(support, settings.minSupport), true};
}

Dataset sampleOf(const Dataset& data) {
  const Index parts = data.size() / kSampleItems;
  if (parts < 2) return data;
  const Fold part = stratifiedFolds(data, parts, 1, data.total() / parts).front();
  std::vector<Count> counts(data.table().rowCount());
  for (std::size_t at = 0; at < part.rows.size(); ++at) counts[part.rows[at]] = part.counts[at];
  return {data.table(), std::move(counts)};
}

/// The pairs of a sharpness and a weight, by number.
Trust trustAt(std::size_t index) {
  return {kSharpnesses[index % kSharpnesses.size()], kBoundsWeights[index / kSharpnesses.size()]};
}

struct Trial {
  double loss = HUGE_VAL;
  Trust trust;
  Index ruleCount = 0;
};

Trial validate(const Dataset& data, const std::vector<Fold>& folds, const Candidate& candidate,
               const DominanceSettings& settings) {
  const Table& table = data.table();
  std::array<double, kSharpnesses.size() * kBoundsWeights.size()> losses{};
  double price = 0;
  Index ruleCount = 0;
  for (const Fold& fold : folds) {
    const Dataset training(table, countsWithout(data, fold));
    if (training.size() == 0) continue;
    const ScoredRules model(training, tolerancesOf(candidate, training, settings), settings.effort, {});
    ruleCount = model.rules()->size();
    Indices classes(table.tree.size(), kNone);
    for (Index index = 0; index < training.classCount(); ++index)
      classes[training.classConcept(index)] = index;
    for (std::size_t at = 0; at < fold.rows.size(); ++at) {
      price += kRulePrice * ruleCount * fold.counts[at] / training.total();
      const Index actual = classes[table.decisions[fold.rows[at]]];
      if (actual == kNone) continue;
      const Standing standing = model.match(caseOf(table, fold.rows[at])).standing;
      for (std::size_t step = 0; step < losses.size(); ++step)
        losses[step] -= fold.counts[at] * std::log(kMinShare + model.shares(standing, trustAt(step))[actual]);
    }
  }
  const auto least = std::ranges::min_element(losses);
  return {*least + price, trustAt(least - losses.begin()), ruleCount};
}

}  // namespace

std::unique_ptr<Model> fit(TrainingSet& data, const DominanceSettings& settings, Progress progress) {
  if (!settings.tune) {
    return std::make_unique<ScoredRules>(data, Tolerances{settings.epsilon, settings.minSupport},
                                         settings.effort, progress);
  }
  data.requireRows();
  const Dataset sample = sampleOf(data);
  const std::vector<Fold> folds = stratifiedFolds(sample, kFolds, 1, kHeldOutRows);
  Trial best;
  Index chosen = 0;
  for (Index at = 0; at < kCandidates.size() && at <= chosen + kPatience; ++at) {
    progress.report(at, kCandidates.size() + 1);
    const Trial trial = validate(sample, folds, kCandidates[at], settings);
    // Of equally good ones, the stricter.
    if (trial.loss <= best.loss) {
      best = trial;
      chosen = at;
    }
    if (trial.ruleCount >= kManyRules) break;
  }
  auto model =
      std::make_unique<ScoredRules>(data, tolerancesOf(kCandidates[chosen], data, settings), settings.effort,
                                    progress.part(kCandidates.size(), kCandidates.size() + 1));
  model->calibrate(best.trust);
  return model;
}

}  // namespace roughcut
