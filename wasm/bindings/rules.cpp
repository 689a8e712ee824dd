// The rules of any method that has some, the level search's steps, and the thresholds that rules use.

#include "core/cuts/histogram.hpp"
#include "core/decide/method.hpp"
#include "core/levels/scores.hpp"
#include "wasm/bindings/expose.hpp"
#include "wasm/bindings/handle.hpp"

namespace roughcut::bindings {
namespace {

RuleSet rules(Handle& handle, const Method& method) {
  return *train(handle.data(), method, progress())->rules();
}

LevelSummary levelSummary(Handle& handle, const Method& method) {
  return summarise(*train(handle.data(), method, progress())->rules());
}

/// The depth of the deepest decision.
Index levelCount(Handle& handle) {
  Index deepest = 0;
  for (const Index node : conceptsAt(handle.data(), 0))
    deepest = std::max(deepest, handle.table.tree.depth(node));
  return deepest;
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
  for (const Cut& cut : handle.data().kept<Literals>().cutting().cuts[attribute]) {
    preview.thresholds.push_back(cut.threshold);
  }
  return preview;
}

void registerRules() {
  choice<Op>({{"=", Op::equal},
              {"!=", Op::notEqual},
              {"<=", Op::atMost},
              {">", Op::above},
              {">=", Op::atLeast},
              {"<", Op::below},
              {"in", Op::within}});
  choice<Relation>({{"=", Relation::is}, {">=", Relation::atLeast}, {"<=", Relation::atMost}});
  using Decides = RuleSet::Decides;
  choice<Decides>(
      {{"vote", Decides::vote}, {"firstMatch", Decides::firstMatch}, {"bounds", Decides::bounds}});
  record<Literal>("Literal")
      .field("attribute", &Literal::attribute)
      .field("op", &Literal::op)
      .field("value", &Literal::value)
      .field("threshold", &Literal::threshold)
      .field("orMissing", &Literal::orMissing);
  record<Rule>("Rule")
      .field("conditions", &Rule::conditions)
      .field("relation", &Rule::relation)
      .field("decision", &Rule::decision)
      .field("support", &Rule::support)
      .field("accuracy", &Rule::accuracy)
      .field("coverage", &Rule::coverage)
      .field("strength", &Rule::strength)
      .field("row", &Rule::row)
      .field("pinned", &Rule::pinned);
  record<Bounds>("Bounds")
      .field("epsilon", &Bounds::epsilon)
      .field("minSupport", &Bounds::minSupport)
      .field("borders", &Bounds::borders);
  record<RuleSet>("RuleSet")
      .field("decides", &RuleSet::decides)
      .field("concepts", &RuleSet::concepts)
      .field("rules", &RuleSet::rules)
      .field("fallback", &RuleSet::fallback)
      .field("steps", &RuleSet::steps)
      .field("withoutRule", &RuleSet::withoutRule)
      .field("exact", &RuleSet::exact)
      .field("covered", &RuleSet::covered)
      .field("bounds", &RuleSet::bounds);
  record<CutsPreview>("CutsPreview")
      .field("thresholds", &CutsPreview::thresholds)
      .field("edges", &CutsPreview::edges)
      .field("concepts", &CutsPreview::concepts)
      .field("counts", &CutsPreview::counts);
}

void registerLevels() {
  using Reason = Shortfall::Reason;
  choice<Reason>({{"conflict", Reason::conflict},
                  {"support", Reason::support},
                  {"coverage", Reason::coverage},
                  {"gain", Reason::gain},
                  {"length", Reason::length},
                  {"fixed", Reason::fixed}});
  using Outcome = Step::Outcome;
  choice<Outcome>({{"down", Outcome::down}, {"stop", Outcome::stop}, {"split", Outcome::split}});
  record<Levels>("Levels")
      .field("search", &Levels::search)
      .field("depth", &Levels::depth)
      .field("minCoverage", &Levels::minCoverage)
      .field("apart", &Levels::apart)
      .field("cut", &Levels::cut);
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
  record<LevelSummary>("LevelSummary")
      .field("concepts", &LevelSummary::concepts)
      .field("ruleCount", &LevelSummary::ruleCount)
      .field("accuracy", &LevelSummary::accuracy)
      .field("coverage", &LevelSummary::coverage)
      .field("covered", &LevelSummary::covered);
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
}

}  // namespace

EMSCRIPTEN_BINDINGS(rules) {
  registerRules();
  registerLevels();
  expose<&rules>("rules");
  expose<&levelSummary>("levelSummary");
  expose<&levelCount>("levelCount");
  expose<&matchingRows>("matchingRows");
  expose<&previewCuts>("previewCuts");
}

}  // namespace roughcut::bindings
