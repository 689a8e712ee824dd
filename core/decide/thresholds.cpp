#include "core/decide/thresholds.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "core/base/error.hpp"
#include "core/decide/classifier.hpp"
#include "core/decide/folds.hpp"

namespace roughcut {
namespace {

/// What halving the number of rules is worth in F.
constexpr double kPriceOfDoubling = 0.003;
/// Trials search less hard than the final run, and a large fold is scored on an even sample of its items.
constexpr double kTrialEffort = 0.15;
constexpr std::size_t kMostTestRows = 2000;

/// 1, 2, 3, 5, 8, ... up to a twentieth of the rows, counted in the smallest count that a row has.
std::vector<Count> trialSupports(const Dataset& data) {
  const Count unit = std::ranges::min(data.counts());
  std::vector<Count> supports{1};
  for (double support = 2; support * unit <= std::max(2.0 * unit, data.total() / 20.0);
       support = std::round(support * 1.6)) {
    supports.push_back(static_cast<Count>(support * unit));
  }
  return supports;
}

bool sameChoice(const Trial& a, const Trial& b) {
  return a.minAccuracy == b.minAccuracy && a.search == b.search;
}

}  // namespace

std::vector<double> trialAccuracies() { return {1, 0.95, 0.9, 0.8}; }

std::vector<Trial> tryThresholds(const Dataset& data, RuleSettings settings, const Indices& folds, Index fold,
                                 Progress progress) {
  data.requireRows();
  Indices rows = testRows(data, folds, fold);
  if (rows.empty()) return {};
  std::ranges::stable_sort(rows, {}, [&](Index row) { return data.itemOf(row); });
  const std::size_t stride = (rows.size() + kMostTestRows - 1) / kMostTestRows;
  const Dataset training = trainingSet(data, folds, fold);
  if (training.size() == 0)
    throw Error("too-few-rows", "Suggesting thresholds needs at least two rows. Add rows.");
  const Literals literals(training);
  settings.minSupport = 1;
  settings.effort *= kTrialEffort;
  Miner miner(literals, settings);

  std::vector<Trial> trials;
  const std::vector<Count> supports = trialSupports(data);
  for (std::size_t at = 0; at < supports.size(); ++at) {
    // Choices that reach the same cut share their score.
    std::vector<std::pair<Indices, HierarchicalSums>> scored;
    for (const double minCoverage : {0.0, 0.5, 0.8}) {
      for (const bool apart : {false, true}) {
        const SearchSettings search{supports[at], minCoverage, apart};
        const RuleSet set = searchLevels(miner, search, trials.empty() ? progress.part(0, 2) : Progress());
        auto known = std::ranges::find(scored, set.concepts,
                                       [](const auto& entry) -> const Indices& { return entry.first; });
        if (known == scored.end()) {
          known = scored.insert(known, {set.concepts, {}});
          Classifier classifier(literals, set);
          for (std::size_t place = 0; place < rows.size(); place += stride) {
            const Index row = rows[place];
            const Index answer = classifier.decide(caseOf(data.table(), row)).decision;
            known->second.add(data.table().tree, data.table().decisions[row], answer, data.rowCounts()[row]);
          }
        }
        trials.push_back({settings.minAccuracy, search, known->second, static_cast<double>(set.size()), 1});
      }
    }
    progress.part(1, 2).report(at, supports.size());
  }
  return trials;
}

std::vector<ScoredTrial> rankTrials(const std::vector<Trial>& trials) {
  std::vector<Trial> pooled;
  for (const Trial& trial : trials) {
    const auto same =
        std::ranges::find_if(pooled, [&](const Trial& other) { return sameChoice(trial, other); });
    if (same == pooled.end()) {
      pooled.push_back(trial);
      continue;
    }
    same->sums += trial.sums;
    same->rules += trial.rules;
    same->folds += trial.folds;
  }
  std::vector<ScoredTrial> ranked;
  ranked.reserve(pooled.size());
  for (const Trial& trial : pooled)
    ranked.push_back({trial.minAccuracy, trial.search, scoresOf(trial.sums), trial.rules / trial.folds});
  std::ranges::stable_sort(ranked, std::greater{}, [](const ScoredTrial& trial) {
    // A choice that leaves no rule is no suggestion, however well the commonest decision does.
    return trial.ruleCount < 1 ? trial.scores.f - 1
                               : trial.scores.f - kPriceOfDoubling * std::log2(trial.ruleCount);
  });
  return ranked;
}

ScoredTrial suggestThresholds(const Dataset& data, const RuleSettings& settings, Progress progress) {
  const Indices folds = stratifiedFolds(data, kTrialFolds, 1);
  const std::vector<double> accuracies = trialAccuracies();
  std::vector<Trial> trials;
  RuleSettings tried = settings;
  for (std::size_t part = 0; part < accuracies.size() * kTrialFolds; ++part) {
    tried.minAccuracy = accuracies[part / kTrialFolds];
    const Progress share = progress.part(part, accuracies.size() * kTrialFolds);
    std::ranges::move(tryThresholds(data, tried, folds, part % kTrialFolds, share),
                      std::back_inserter(trials));
  }
  return rankTrials(trials).front();
}

}  // namespace roughcut
