#include "core/voting/miner.hpp"

#include <algorithm>
#include <utility>

#include "core/base/sort.hpp"
#include "core/covering/covering.hpp"
#include "core/model/recent.hpp"
#include "core/strongest/strongest.hpp"

namespace roughcut {
namespace {

constexpr std::size_t kMinersKept = 6;

ConceptRules learn(const Target& target, Progress progress) {
  switch (target.settings.learner) {
    case Learner::lem2:
      return learnLem2(target, progress);
    case Learner::cn2:
      return learnCn2(target, progress);
    case Learner::aq:
      return learnAq(target, progress);
    case Learner::strength:
      break;
  }
  return learnStrongest(target, progress);
}

}  // namespace

Miner::Miner(Literals& literals, RuleSettings settings)
    : literals_(&literals), settings_(std::move(settings)) {
  literals.data().requireRows();
}

const ConceptRules& Miner::rulesOf(Index node, Progress progress) {
  if (!knows(node)) {
    const Target wanted = target(node);
    ConceptRules learned = wanted.total == 0 ? ConceptRules{} : learn(wanted, progress);
    stableSort(learned.rules,
               [&](const MinedRule& a, const MinedRule& b) { return compare(wanted, a, b).better; });
    literals_->trim();
    adopt(node, std::move(learned));
  }
  return learned_.at(node);
}

Miner& minerFor(TrainingSet& data, const RuleSettings& settings) {
  const RuleSettings broadest = broadestSettings(data, settings);
  return data.kept<Recent<RuleSettings, Miner>>().get(broadest, kMinersKept,
                                                      [&] { return Miner(data.kept<Literals>(), broadest); });
}

}  // namespace roughcut
