#include "core/voting/voting.hpp"

#include <algorithm>
#include <functional>

#include "core/base/sort.hpp"
#include "core/voting/thresholds.hpp"
#include "core/voting/vote.hpp"

namespace roughcut {

VotingSettings settle(TrainingSet& data, VotingSettings settings, Progress progress) {
  if (!settings.tune) return settings;
  const ScoredTrial best = suggestThresholds(data, settings.rules, progress);
  settings.tune = false;
  settings.rules.minAccuracy = best.minAccuracy;
  settings.rules.minSupport = best.sieve.minSupport;
  settings.minGain = best.sieve.minGain;
  settings.levels.minCoverage = best.levels.minCoverage;
  settings.levels.apart = best.levels.apart;
  return settings;
}

std::unique_ptr<Model> fit(TrainingSet& data, const VotingSettings& settings, Progress progress) {
  LevelSearch search(minerFor(data, settings.rules), {settings.rules.minSupport, settings.minGain}, progress);
  const Levels& levels = settings.levels;
  return std::make_unique<VotingModel>(
      data, levels.search ? search.rulesAfter(search.steps(levels)) : search.rulesAt(levels.depth));
}

Indices conceptsToMine(TrainingSet& data, const VotingSettings& settings) {
  const Miner& miner = minerFor(data, settings.rules);
  const Judge byLowerApproximation = eachChild([&](Index node) -> std::optional<Shortfall> {
    if (!miner.literals().lower(data.itemsUnder(node)).none()) return std::nullopt;
    return Shortfall{node, Shortfall::Reason::conflict, {}};
  });
  Indices concepts = settings.levels.search ? cutOf(walkLevels(data, settings.levels, byLowerApproximation))
                                            : conceptsAt(data, settings.levels.depth);
  std::erase_if(concepts, [&](Index node) { return miner.knows(node); });
  Indices sizes(data.table().tree.size());
  for (const Index node : concepts) sizes[node] = data.itemsUnder(node).count();
  stableSort(concepts, [&](Index a, Index b) { return sizes[a] > sizes[b]; });
  return concepts;
}

}  // namespace roughcut
