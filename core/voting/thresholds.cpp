#include "core/voting/thresholds.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

#include "core/base/sort.hpp"
#include "core/voting/vote.hpp"

namespace roughcut {
namespace {

/// What a short rule set is worth in F, and how short it must be beside the paper's.
constexpr double kShortBonus = 0.025;
constexpr double kShortShare = 0.5;
/// The bonus shrinks by this with each further halving: of many very short sets, one wins by luck.
constexpr double kBonusLostByHalving = 0.03;
/// Trials search less hard than the final run.
constexpr double kTrialEffort = 0.03;

/// Thresholds of 1, 2, 3, 5, 8, ... rows, up to a twentieth of them, counted in the smallest count that a row
/// has.
std::vector<RuleSieve> trialSieves(const Dataset& data) {
  const Count unit = std::ranges::min(data.counts());
  std::vector<RuleSieve> sieves{{1, 0}, {1, 1}};
  const double most = std::max(2.0, data.total() / 20.0 / unit);
  for (Count rows = 2; rows <= most; rows = rows < 8 ? (8 * rows + 2) / 5 : 2 * rows) {
    sieves.push_back({rows * unit, 0});
    sieves.push_back({1, rows * unit});
    sieves.push_back({rows * unit, 1});
  }
  return sieves;
}

Trial score(TrainingSet& training, const Fold& fold, RuleSet set) {
  const Table& table = training.table();
  Trial trial;
  trial.rules = set.size();
  trial.folds = 1;
  VotingModel model(training, std::move(set));
  for (std::size_t at = 0; at < fold.rows.size(); ++at) {
    const Index row = fold.rows[at];
    trial.sums.add(table.tree, table.decisions[row], model.decide(caseOf(table, row)).decision,
                   fold.counts[at] * fold.repeats);
  }
  return trial;
}

bool sameChoice(const Trial& a, const Trial& b) {
  return a.minAccuracy == b.minAccuracy && a.sieve == b.sieve && a.levels == b.levels;
}

}  // namespace

std::vector<double> trialAccuracies() { return {1, 0.95, 0.9}; }

std::vector<Trial> tryThresholds(const Dataset& data, RuleSettings settings, const Fold& fold,
                                 Progress progress) {
  data.requireRows();
  TrainingSet training(data.table(), countsWithout(data, fold));
  if (training.size() == 0) throw tooFewRows();
  settings.minSupport = 1;
  settings.effort *= kTrialEffort;
  Miner miner(training.kept<Literals>(), settings);

  std::vector<Trial> trials;
  const std::vector<RuleSieve> sieves = trialSieves(data);
  for (std::size_t at = 0; at < sieves.size(); ++at) {
    LevelSearch search(miner, sieves[at], at == 0 ? progress.part(0, 2) : Progress());
    // Choices that reach the same cut by the same way share their score.
    std::map<Indices, Trial> scored;
    for (const double minCoverage : {0.0, 0.7}) {
      for (const bool apart : {false, true}) {
        const Levels levels{.search = true, .minCoverage = minCoverage, .apart = apart};
        std::vector<Step> steps = search.steps(levels);
        Indices way;
        for (const Step& step : steps) way.insert(way.end(), {step.node, static_cast<Index>(step.outcome)});
        const auto [known, isNew] = scored.try_emplace(way);
        if (isNew) known->second = score(training, fold, search.rulesAfter(std::move(steps)));
        trials.push_back(known->second);
        trials.back().minAccuracy = settings.minAccuracy;
        trials.back().sieve = sieves[at];
        trials.back().levels = levels;
      }
    }
    progress.part(1, 2).report(at, sieves.size());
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
    ranked.push_back(
        {trial.minAccuracy, trial.sieve, trial.levels, scoresOf(trial.sums), trial.rules / trial.folds});
  if (ranked.empty()) throw tooFewRows();
  const double shortCount = kShortShare * ranked.front().ruleCount;
  const auto bonus = [&](double ruleCount) {
    // A choice that leaves no rule is no suggestion, however well the commonest decision does.
    if (ruleCount < 1) return -1.0;
    return ruleCount > shortCount
               ? 0
               : std::max(0.0, kShortBonus - kBonusLostByHalving * std::log2(shortCount / ruleCount));
  };
  stableSortBy(ranked, [&](const ScoredTrial& trial) {
    return std::pair(-(trial.scores.f + bonus(trial.ruleCount)), trial.ruleCount);
  });
  return ranked;
}

ScoredTrial suggestThresholds(const Dataset& data, const RuleSettings& settings, Progress progress) {
  const std::vector<Fold> folds = stratifiedFolds(data, kDefaultFolds, 1, kTrialRows);
  const std::vector<double> accuracies = trialAccuracies();
  const std::size_t parts = accuracies.size() * folds.size();
  std::vector<Trial> trials;
  RuleSettings tried = settings;
  for (Index part = 0; part < parts; ++part) {
    tried.minAccuracy = accuracies[part / folds.size()];
    std::ranges::move(tryThresholds(data, tried, folds[part % folds.size()], progress.part(part, parts)),
                      std::back_inserter(trials));
  }
  return rankTrials(trials).front();
}

}  // namespace roughcut
