// Deciding many cases, and scoring the methods that do it.

#include "core/decide/folds.hpp"
#include "core/decide/thresholds.hpp"
#include "core/decide/validation.hpp"
#include "wasm/bindings/expose.hpp"
#include "wasm/bindings/handle.hpp"
#include "wasm/bindings/miners.hpp"
#include "wasm/bindings/rankers.hpp"

namespace roughcut::bindings {
namespace {

/// An answer's source is a place in `rules`, unless rows decided it.
struct Answers {
  std::vector<Decided> answers;
  std::vector<MinedRule> rules;
};

Decider deciderOf(Handle& handle, const Method& method, Progress learning) {
  if (method.kind != Method::Kind::ranking)
    return {handle.kept<Miners>().under(method.rules), method, learning};
  Ranker& ranker = rankerOf(handle, method.ranking, learning);
  return Decider(ranker);
}

Answers classify(Handle& handle, const Method& method, const Cases& cases) {
  Decider decider = deciderOf(handle, method, progress().part(0, 2));
  Answers result;
  std::unordered_map<Index, Index> places;
  for (Index at = 0; at < cases.count; ++at) {
    if (at % 16 == 0) progress().part(1, 2).report(at, cases.count);
    Decided& answer = result.answers.emplace_back(decider.decide(cases.at(at)));
    if (answer.basis == Decided::Basis::rows || answer.source == kNone) continue;
    const auto [place, added] = places.emplace(answer.source, result.rules.size());
    if (added) result.rules.push_back(decider.ruleSet().at(answer.source));
    answer.source = place->second;
  }
  return result;
}

std::vector<Tally> tally(Handle& handle, const Indices& decisions) {
  return rollUp(handle.table.tree, decisions);
}

Folds makeFolds(Handle& handle, Index count, std::uint32_t seed, Index sample) {
  return sampledFolds(handle.data(), count, seed, sample);
}

std::vector<FoldResult> testFolds(Handle& handle, const Method& method, const Indices& folds, Index from,
                                  Index to) {
  std::vector<FoldResult> results;
  for (Index fold = from; fold < to; ++fold) {
    const Progress part = progress().part(fold - from, to - from);
    part.report(0, 1);
    results.push_back(testFold(handle.data(), method, folds, fold, part));
  }
  return results;
}

Evaluation scoreFolds(Handle& handle, const std::vector<FoldResult>& results) {
  return evaluate(handle.data(), results);
}

Index usualFolds() { return kUsualFolds; }

Index trialRows() { return kTrialRows; }

std::vector<Trial> tryFold(Handle& handle, const RuleSettings& settings, const Indices& folds, Index fold) {
  return tryThresholds(handle.data(), settings, folds, fold, progress());
}

void registerAnswers() {
  choice<Method::Kind>({"ranking", "rules", "levels"});
  choice<Decided::Basis>({"rows", "rules", "fallback", "partial", "majority"});
  record<Method>("Method")
      .field("kind", &Method::kind)
      .field("ranking", &Method::ranking)
      .field("rules", &Method::rules)
      .field("search", &Method::search)
      .field("level", &Method::level)
      .field("shapleyWeights", &Method::shapleyWeights)
      .field("suggest", &Method::suggest);
  record<Decided>("Answer")
      .field("decision", &Decided::decision)
      .field("tied", &Decided::tied)
      .field("basis", &Decided::basis)
      .field("source", &Decided::source)
      .field("score", &Decided::score);
  record<Answers>("Answers").field("answers", &Answers::answers).field("rules", &Answers::rules);
  record<Tally>("Tally")
      .field("node", &Tally::node)
      .field("depth", &Tally::depth)
      .field("count", &Tally::count)
      .field("share", &Tally::share);
}

void registerScores() {
  record<Folds>("Folds").field("ofRow", &Folds::ofRow).field("tested", &Folds::tested);
  record<FoldResult>("FoldResult")
      .field("rows", &FoldResult::rows)
      .field("answers", &FoldResult::answers)
      .field("commonest", &FoldResult::commonest)
      .field("ruleCount", &FoldResult::ruleCount)
      .field("exact", &FoldResult::exact)
      .field("tunings", &FoldResult::tunings);
  record<HierarchicalSums>("HierarchicalSums")
      .field("rows", &HierarchicalSums::rows)
      .field("shared", &HierarchicalSums::shared)
      .field("answered", &HierarchicalSums::answered)
      .field("actual", &HierarchicalSums::actual)
      .field("rightAtLevel", &HierarchicalSums::rightAtLevel)
      .field("depth", &HierarchicalSums::depth);
  record<HierarchicalScores>("HierarchicalScores")
      .field("precision", &HierarchicalScores::precision)
      .field("recall", &HierarchicalScores::recall)
      .field("f", &HierarchicalScores::f)
      .field("rightAtLevel", &HierarchicalScores::rightAtLevel)
      .field("meanDepth", &HierarchicalScores::meanDepth);
  record<Confusion>("Confusion")
      .field("actual", &Confusion::actual)
      .field("answer", &Confusion::answer)
      .field("count", &Confusion::count)
      .field("rows", &Confusion::rows);
  record<Evaluation>("Evaluation")
      .field("accuracy", &Evaluation::accuracy)
      .field("balancedAccuracy", &Evaluation::balancedAccuracy)
      .field("baseline", &Evaluation::baseline)
      .field("hierarchical", &Evaluation::hierarchical)
      .field("confusion", &Evaluation::confusion)
      .field("ruleCount", &Evaluation::ruleCount)
      .field("folds", &Evaluation::folds)
      .field("tested", &Evaluation::tested)
      .field("exact", &Evaluation::exact);
  record<Trial>("Trial")
      .field("minAccuracy", &Trial::minAccuracy)
      .field("search", &Trial::search)
      .field("sums", &Trial::sums)
      .field("rules", &Trial::rules)
      .field("folds", &Trial::folds);
  record<ScoredTrial>("ScoredTrial")
      .field("minAccuracy", &ScoredTrial::minAccuracy)
      .field("search", &ScoredTrial::search)
      .field("scores", &ScoredTrial::scores)
      .field("ruleCount", &ScoredTrial::ruleCount);
}

}  // namespace

EMSCRIPTEN_BINDINGS(deciding) {
  registerAnswers();
  registerScores();
  expose<&classify>("classify");
  expose<&tally>("rollUp");
  expose<&makeFolds>("makeFolds");
  expose<&testFolds>("testFolds");
  expose<&scoreFolds>("scoreFolds");
  expose<&usualFolds>("usualFolds");
  expose<&trialRows>("trialRows");
  expose<&trialAccuracies>("trialAccuracies");
  expose<&tryFold>("tryThresholds");
  expose<&rankTrials>("rankTrials");
}

}  // namespace roughcut::bindings
