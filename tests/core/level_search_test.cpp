#include <doctest/doctest.h>

#include <map>

#include "core/voting/voting.hpp"
#include "tests/core/plain_rules.hpp"
#include "tests/core/tables.hpp"

using namespace roughcut;
using namespace roughcut::testing;

namespace {

/// The level search as the paper words it, row by row.
class PlainSearch {
 public:
  PlainSearch(const Table& table, const PlainRules& plain, const Levels& settings)
      : table_(table), plain_(plain), settings_(settings) {
    for (const Index top : childrenOf(Hierarchy::kRoot)) visit(top);
    for (Index row = 0; row < table.rowCount(); ++row) fallBack(row);
  }

  std::map<Index, Index> axioms;
  std::map<Index, std::set<Indices>> cut;
  std::map<Index, std::set<Indices>> fallback;

 private:
  [[nodiscard]] Indices rowsUnder(Index node) const {
    Indices rows = firstIndices(table_.rowCount());
    std::erase_if(rows, [&](Index row) { return !plain_.under(row, node); });
    return rows;
  }

  [[nodiscard]] Indices childrenOf(Index node) const {
    Indices children = table_.tree.children(node);
    std::erase_if(children, [&](Index child) { return rowsUnder(child).empty(); });
    return children;
  }

  [[nodiscard]] bool hasRules(Index node) const {
    double covered = 0;
    double all = 0;
    for (const Index row : rowsUnder(node)) {
      all += table_.counts[row];
      if (plain_.best(row, node)) covered += table_.counts[row];
    }
    return covered > 0 && covered / all >= settings_.minCoverage - 1e-12;
  }

  void visit(Index node) {
    if (axioms.contains(node)) return;
    const Indices children = childrenOf(node);
    Indices going = children;
    std::erase_if(going, [&](Index child) { return !hasRules(child); });
    axioms[node] = children.empty() ? 0 : going == children ? 1 : going.empty() ? 2 : 3;
    if (axioms[node] == 3 && !settings_.apart) going.clear();
    if (!going.empty()) passed_.push_back(node);
    for (const Index child : going) visit(child);
    if (axioms[node] == 1) return;
    cut[node] = {};
    for (const Index row : rowsUnder(node)) {
      if (std::ranges::any_of(going, [&](Index child) { return plain_.under(row, child); })) continue;
      if (const auto rule = plain_.best(row, node)) cut[node].insert(rule->literals);
    }
  }

  void fallBack(Index row) {
    for (const auto& [node, rules] : cut) {
      const auto covers = [&](const Indices& ids) { return plain_.meets(row, ids); };
      if (plain_.under(row, node) && std::ranges::any_of(rules, covers)) return;
    }
    std::ranges::sort(passed_, std::greater{},
                      [&](Index node) { return std::pair(table_.tree.depth(node), node); });
    for (const Index node : passed_) {
      const auto rule = plain_.under(row, node) ? plain_.best(row, node) : std::nullopt;
      if (!rule) continue;
      fallback[node].insert(rule->literals);
      return;
    }
  }

  const Table& table_;
  const PlainRules& plain_;
  Levels settings_;
  Indices passed_;
};

}  // namespace

TEST_CASE("the level search is the one that brute force finds, on trees and lattices") {
  Random random(1);
  std::set<Index> axiomsMet;
  std::size_t fallbacks = 0;
  for (int round = 0; round < 1200; ++round) {
    CAPTURE(round);
    const Table table = randomTable(
        random,
        {.maxRows = 18, .weights = round % 7 < 4, .ordered = round % 5 == 0, .lattices = round % 2 == 0});
    RuleSettings rules;
    rules.minSupport = 1 + random.below(3);
    rules.minAccuracy = round % 3 == 0 ? 0.7 : 1;
    const Levels settings{
        .search = true, .minCoverage = 0.3 * random.below(3), .apart = random.below(2) == 0};
    TrainingSet data(table);
    Literals literals(data);
    const PlainRules plain(literals, rules);
    PlainSearch expected(table, plain, settings);
    const RuleSet set = *fit(data, {.rules = rules, .levels = settings}, {})->rules();

    std::map<Index, Index> axioms;
    for (const Step& step : set.steps) axiomsMet.insert(axioms[step.node] = step.axiom);
    REQUIRE(axioms == expected.axioms);
    std::map<Index, std::set<Indices>> cut;
    for (const Index node : set.concepts) cut[node] = conditionsOf(literals, set.rules, node);
    REQUIRE(cut == expected.cut);
    for (Index node = 0; node < table.tree.size(); ++node)
      REQUIRE(conditionsOf(literals, set.fallback, node) == expected.fallback[node]);
    fallbacks += set.fallback.size();
  }
  CHECK(axiomsMet.size() == 4);
  CHECK(fallbacks > 50);
}

TEST_CASE("minGain keeps the rules that a plain greedy cover picks") {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const Table table = randomTable(random, {.maxRows = 60, .maxColumns = 6});
    TrainingSet data(table);
    Literals literals(data);
    const PlainRules plain(literals, {});
    Miner miner(literals, {});
    const Index node = table.decisions[0];
    const std::vector<MinedRule>& rules = miner.rulesOf(node).rules;
    const Count minGain = 1 + random.below(4);

    std::set<Indices> picked;
    const auto gainOf = [&](const MinedRule& rule) {
      Count gain = 0;
      for (Index row = 0; row < table.rowCount(); ++row) {
        const auto covers = [&](const Indices& ids) { return plain.meets(row, ids); };
        if (covers(rule.literals) && std::ranges::none_of(picked, covers)) gain += table.counts[row];
      }
      return gain;
    };
    while (!rules.empty() && gainOf(std::ranges::max(rules, {}, gainOf)) >= minGain) {
      picked.insert(std::ranges::max(rules, {}, gainOf).literals);
    }
    REQUIRE(conditionsOf(literals, fit(data, {.minGain = minGain}, {})->rules()->rules, node) == picked);
  }
}
