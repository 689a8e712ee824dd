// What only the learners of voting rules have: concepts mined side by side, value reducts, suggested
// thresholds.

#include "core/decide/method.hpp"
#include "core/strongest/strongest.hpp"
#include "core/voting/thresholds.hpp"
#include "wasm/bindings/expose.hpp"
#include "wasm/bindings/handle.hpp"

namespace roughcut::bindings {
namespace {

/// The miner's settings, and the concepts that it lacks.
struct MiningPlan {
  RuleSettings settings;
  Indices concepts;
};

/// The settings with their Shapley weights found.
VotingSettings weighted(Handle& handle, const VotingSettings& settings) {
  return std::get<VotingSettings>(settled(handle.data(), settings));
}

MiningPlan planMining(Handle& handle, const VotingSettings& given) {
  const VotingSettings settings = weighted(handle, given);
  return {settings.rules, conceptsToMine(handle.data(), settings)};
}

ConceptRules mineConcept(Handle& handle, const RuleSettings& settings, Index node) {
  return minerFor(handle.data(), settings).rulesOf(node, progress());
}

void adoptConcept(Handle& handle, const RuleSettings& settings, Index node, ConceptRules mined) {
  minerFor(handle.data(), settings).adopt(node, std::move(mined));
}

struct RowReducts {
  std::vector<Rule> rules;
  Index alternatives = 0;
  Edge wonBy = Edge::none;
  bool complete = true;
};

RowReducts reductsOfRow(Handle& handle, const VotingSettings& given, Index row, Index node, Index limit) {
  TrainingSet& data = handle.data();
  if (data.itemOf(row) == kNone) {
    throw Error(
        "row-left-out",
        "This row takes no part, as its count is 0 or rows with missing cells are dropped. Pick another.");
  }
  if (!handle.table.tree.isUnder(handle.table.decisions[row], node)) {
    throw Error("bad-option",
                "The row does not lie under that concept. Use its decision, or a concept above it.");
  }
  const RuleSettings settings = weighted(handle, given).rules;
  Miner& miner = minerFor(data, settings);
  const ValueReducts found = valueReducts({miner.literals(), settings, data.itemsUnder(node)},
                                          data.itemOf(row), limit, miner.rulesOf(node, progress()).rules);
  RowReducts reducts{{}, found.alternatives, found.wonBy, found.complete};
  for (const MinedRule& rule : found.rules) reducts.rules.push_back(finished(miner.literals(), rule, node));
  return reducts;
}

Count trialRows() { return kTrialRows; }

std::vector<Trial> tryFold(Handle& handle, const RuleSettings& settings, const Fold& fold) {
  return tryThresholds(handle.data(), settings, fold, progress());
}

}  // namespace

EMSCRIPTEN_BINDINGS(voting) {
  choice<Learner>(
      {{"strength", Learner::strength}, {"lem2", Learner::lem2}, {"cn2", Learner::cn2}, {"aq", Learner::aq}});
  choice<Candidates>({{"all", Candidates::all}, {"shortest", Candidates::shortest}});
  choice<StrengthIndex>({{"mean", StrengthIndex::mean}, {"sum", StrengthIndex::sum}});
  choice<Edge>(
      {{"strength", Edge::strength}, {"length", Edge::length}, {"order", Edge::order}, {"none", Edge::none}});
  record<RuleSettings>("RuleSettings")
      .field("learner", &RuleSettings::learner)
      .field("candidates", &RuleSettings::candidates)
      .field("index", &RuleSettings::index)
      .field("minSupport", &RuleSettings::minSupport)
      .field("minAccuracy", &RuleSettings::minAccuracy)
      .field("weights", &RuleSettings::weights)
      .field("effort", &RuleSettings::effort)
      .field("possible", &RuleSettings::possible)
      .field("beam", &RuleSettings::beam)
      .field("significance", &RuleSettings::significance)
      .field("timesCovered", &RuleSettings::timesCovered);
  record<VotingSettings>(VotingSettings::kName)
      .field("rules", &VotingSettings::rules)
      .field("minGain", &VotingSettings::minGain)
      .field("levels", &VotingSettings::levels)
      .field("shapleyWeights", &VotingSettings::shapleyWeights)
      .field("tune", &VotingSettings::tune);
  record<MinedRule>("MinedRule")
      .field("literals", &MinedRule::literals)
      .field("support", &MinedRule::support)
      .field("accuracy", &MinedRule::accuracy)
      .field("coverage", &MinedRule::coverage)
      .field("strength", &MinedRule::strength)
      .field("item", &MinedRule::item);
  record<ConceptRules>("ConceptRules")
      .field("rules", &ConceptRules::rules)
      .field("exact", &ConceptRules::exact)
      .field("settledSupport", &ConceptRules::settledSupport);
  record<MiningPlan>("MiningPlan")
      .field("settings", &MiningPlan::settings)
      .field("concepts", &MiningPlan::concepts);
  record<RowReducts>("RowReducts")
      .field("rules", &RowReducts::rules)
      .field("alternatives", &RowReducts::alternatives)
      .field("wonBy", &RowReducts::wonBy)
      .field("complete", &RowReducts::complete);
  record<RuleSieve>("RuleSieve")
      .field("minSupport", &RuleSieve::minSupport)
      .field("minGain", &RuleSieve::minGain);
  record<Trial>("Trial")
      .field("minAccuracy", &Trial::minAccuracy)
      .field("sieve", &Trial::sieve)
      .field("levels", &Trial::levels)
      .field("sums", &Trial::sums)
      .field("rules", &Trial::rules)
      .field("folds", &Trial::folds);
  record<ScoredTrial>("ScoredTrial")
      .field("minAccuracy", &ScoredTrial::minAccuracy)
      .field("sieve", &ScoredTrial::sieve)
      .field("levels", &ScoredTrial::levels)
      .field("scores", &ScoredTrial::scores)
      .field("ruleCount", &ScoredTrial::ruleCount);
  expose<&weighted>("weighted");
  expose<&planMining>("planMining");
  expose<&mineConcept>("mineConcept");
  expose<&adoptConcept>("adoptConcept");
  expose<&reductsOfRow>("valueReducts");
  expose<&trialRows>("trialRows");
  expose<&trialAccuracies>("trialAccuracies");
  expose<&tryFold>("tryThresholds");
  expose<&rankTrials>("rankTrials");
}

}  // namespace roughcut::bindings
