#include "core/decide/method.hpp"

#include <utility>

#include "core/decide/thresholds.hpp"
#include "core/importance/importance.hpp"
#include "core/ranking/tuning.hpp"

namespace roughcut {

Decider::Decider(const Dataset& data, Method method, Progress progress) {
  if (method.shapleyWeights) {
    method.ranking.weights = method.rules.weights = importanceOf(*makeMeasure(data, {}), 1).shapley;
  }
  if (method.kind == Method::Kind::ranking) {
    ownRanker_ = makeRanker(data, method.ranking, progress);
    ranker_ = ownRanker_.get();
    return;
  }
  if (method.suggest) {
    const ScoredTrial best = suggestThresholds(data, method.rules, progress.part(0, 2));
    method.rules.minAccuracy = best.minAccuracy;
    method.rules.minSupport = best.search.sieve.minSupport;
    method.search = best.search;
    progress = progress.part(1, 2);
  }
  literals_ = std::make_unique<Literals>(data);
  Miner miner(*literals_, method.rules);
  learnRules(miner, method, progress);
}

Decider::Decider(Miner& miner, const Method& method, Progress progress) {
  learnRules(miner, method, progress);
}

void Decider::learnRules(Miner& miner, const Method& method, Progress progress) {
  set_ = method.kind == Method::Kind::levels ? searchLevels(miner, method.search, progress)
                                             : rulesAt(miner, method.level, method.search.sieve, progress);
  classifier_ = std::make_unique<Classifier>(miner.literals(), set_);
}

Decided Decider::decide(const Case& newCase) {
  if (classifier_) return classifier_->decide(newCase);
  Answer verdict = ranker_->decide(newCase);
  return {verdict.decision, std::move(verdict.tied), Decided::Basis::rows, verdict.evidence.front().source,
          verdict.score};
}

}  // namespace roughcut
