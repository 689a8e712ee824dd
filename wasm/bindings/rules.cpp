// Rules, the level search, and the thresholds that rules use.

#include "core/cuts/histogram.hpp"
#include "core/levels/level_search.hpp"
#include "core/strongest/strongest.hpp"
#include "wasm/bindings/expose.hpp"
#include "wasm/bindings/handle.hpp"
#include "wasm/bindings/miners.hpp"

namespace roughcut::bindings {
namespace {

Miner& minerOf(Handle& handle, const RuleSettings& settings) { return handle.kept<Miners>().under(settings); }

MinedSet rules(Handle& handle, const RuleSettings& settings, const RuleSieve& sieve, Index level) {
  return rulesAt(minerOf(handle, settings), level, sieve, progress());
}

MinedSet levelSearch(Handle& handle, const RuleSettings& settings, const SearchSettings& search) {
  return searchLevels(minerOf(handle, settings), search, progress());
}

std::vector<LevelSummary> levelSummaries(Handle& handle, const RuleSettings& settings,
                                         const SearchSettings& search) {
  return compareLevels(minerOf(handle, settings), search, progress());
}

/// The concepts that a level's rules, or with `searches` the level search, will want and that are not learned
/// yet.
Indices conceptsToLearn(Handle& handle, const RuleSettings& settings, const SearchSettings& search,
                        bool searches, Index level) {
  const Miner& miner = minerOf(handle, settings);
  Indices concepts = searches ? likelyCut(miner.literals(), search) : conceptsAt(handle.data(), level);
  std::erase_if(concepts, [&](Index node) { return miner.knows(node); });
  // Largest first, so that workers finish at about the same time.
  std::vector<Index> sizes(handle.table.tree.size());
  for (const Index node : concepts) sizes[node] = handle.data().itemsUnder(node).count();
  std::ranges::stable_sort(concepts, std::greater{}, [&](Index node) { return sizes[node]; });
  return concepts;
}

ConceptRules learnConcept(Handle& handle, const RuleSettings& settings, Index node) {
  return minerOf(handle, settings).rulesOf(node, progress());
}

void adoptConcept(Handle& handle, const RuleSettings& settings, Index node, ConceptRules learned) {
  minerOf(handle, settings).adopt(node, std::move(learned));
}

ValueReducts reductsOfRow(Handle& handle, const RuleSettings& settings, Index row, Index node, Index limit) {
  const Index item = handle.data().itemOf(row);
  if (item == kNone) {
    throw Error(
        "row-left-out",
        "This row takes no part, as its count is 0 or rows with missing cells are dropped. Pick another.");
  }
  if (!handle.table.tree.isUnder(handle.table.decisions[row], node)) {
    throw Error("bad-option",
                "The row does not lie under that concept. Use its decision, or a concept above it.");
  }
  Miner& miner = minerOf(handle, settings);
  return valueReducts({miner.literals(), settings, node}, item, limit, miner.rulesOf(node, progress()).rules);
}

Literal literalAt(Handle& handle, Index id) { return handle.kept<Miners>().literals()[id]; }

Indices firstRowsOf(Handle& handle, Indices items) {
  for (Index& item : items) item = handle.data().rowsOf(item).front();
  return items;
}

Indices matchingRows(Handle& handle, const std::vector<Literal>& literals) {
  Bitset items = Bitset::full(handle.data().size());
  for (const Literal& literal : literals) items &= itemsMeeting(handle.data(), literal);
  return handle.data().rowsOf(items);
}

struct CutsPreview {
  std::vector<double> thresholds;
  std::vector<double> edges;
  Indices concepts;
  std::vector<std::vector<Count>> counts;
};

CutsPreview previewCuts(Handle& handle, Index attribute) {
  Histogram histogram = histogramOf(handle.data(), attribute);
  CutsPreview preview{
      {}, std::move(histogram.edges), conceptsAt(handle.data(), 0), std::move(histogram.counts)};
  for (const Cut& cut : handle.kept<Miners>().literals().cutting().cuts[attribute]) {
    preview.thresholds.push_back(cut.threshold);
  }
  return preview;
}

void registerSettings() {
  choice<Learner>({"strength", "lem2", "cn2", "aq"});
  choice<Candidates>({"all", "shortest"});
  choice<StrengthIndex>({"mean", "sum"});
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
  record<RuleSieve>("RuleSieve")
      .field("minSupport", &RuleSieve::minSupport)
      .field("minGain", &RuleSieve::minGain);
  record<SearchSettings>("SearchSettings")
      .field("sieve", &SearchSettings::sieve)
      .field("minCoverage", &SearchSettings::minCoverage)
      .field("apart", &SearchSettings::apart);
}

void registerResults() {
  choice<Op>({"=", "<=", ">", "in"});
  choice<Edge>({"strength", "length", "order", "none"});
  choice<Shortfall::Reason>({"conflict", "support", "coverage"});
  choice<Step::Outcome>({"down", "stop", "split"});
  record<Literal>("Literal")
      .field("attribute", &Literal::attribute)
      .field("op", &Literal::op)
      .field("value", &Literal::value)
      .field("threshold", &Literal::threshold);
  record<MinedRule>("Rule")
      .field("literals", &MinedRule::literals)
      .field("decision", &MinedRule::decision)
      .field("support", &MinedRule::support)
      .field("accuracy", &MinedRule::accuracy)
      .field("coverage", &MinedRule::coverage)
      .field("strength", &MinedRule::strength)
      .field("item", &MinedRule::item);
  record<ConceptRules>("ConceptRules")
      .field("rules", &ConceptRules::rules)
      .field("exact", &ConceptRules::exact)
      .field("settledSupport", &ConceptRules::settledSupport);
  record<Shortfall>("Shortfall")
      .field("node", &Shortfall::node)
      .field("reason", &Shortfall::reason)
      .field("rows", &Shortfall::rows);
  record<Step>("Step")
      .field("node", &Step::node)
      .field("depth", &Step::depth)
      .field("outcome", &Step::outcome)
      .field("axiom", &Step::axiom)
      .field("children", &Step::children)
      .field("withoutRule", &Step::withoutRule);
  record<MinedSet>("RuleSet")
      .field("concepts", &MinedSet::concepts)
      .field("rules", &MinedSet::rules)
      .field("fallback", &MinedSet::fallback)
      .field("steps", &MinedSet::steps)
      .field("withoutRule", &MinedSet::withoutRule)
      .field("exact", &MinedSet::exact)
      .field("covered", &MinedSet::covered);
  record<LevelSummary>("LevelSummary")
      .field("level", &LevelSummary::level)
      .field("concepts", &LevelSummary::concepts)
      .field("ruleCount", &LevelSummary::ruleCount)
      .field("accuracy", &LevelSummary::accuracy)
      .field("coverage", &LevelSummary::coverage)
      .field("covered", &LevelSummary::covered);
  record<ValueReducts>("ValueReducts")
      .field("rules", &ValueReducts::rules)
      .field("alternatives", &ValueReducts::alternatives)
      .field("wonBy", &ValueReducts::wonBy)
      .field("complete", &ValueReducts::complete);
  record<CutsPreview>("CutsPreview")
      .field("thresholds", &CutsPreview::thresholds)
      .field("edges", &CutsPreview::edges)
      .field("concepts", &CutsPreview::concepts)
      .field("counts", &CutsPreview::counts);
}

}  // namespace

EMSCRIPTEN_BINDINGS(rules) {
  registerSettings();
  registerResults();
  expose<&rules>("rules");
  expose<&levelSearch>("levelSearch");
  expose<&levelSummaries>("compareLevels");
  expose<&conceptsToLearn>("conceptsToLearn");
  expose<&learnConcept>("learnConcept");
  expose<&adoptConcept>("adoptConcept");
  expose<&reductsOfRow>("valueReducts");
  expose<&literalAt>("literalAt");
  expose<&firstRowsOf>("firstRowsOf");
  expose<&matchingRows>("matchingRows");
  expose<&previewCuts>("previewCuts");
}

}  // namespace roughcut::bindings
