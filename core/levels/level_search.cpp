#include "core/levels/level_search.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <optional>

namespace roughcut {
namespace {

/// Nothing if the concept has rules; else why not.
using Judge = std::function<std::optional<Shortfall>(Index node)>;

bool lacksRule(const Step& step, Index child) {
  return std::ranges::find(step.withoutRule, child, &Shortfall::node) != step.withoutRule.end();
}

/// Applies the three axioms from the top down. A concept is visited once, if any parent goes down to it.
std::vector<Step> walk(const Dataset& data, bool apart, const Judge& judge) {
  const Hierarchy& tree = data.table().tree;
  const std::vector<bool> hasRows = populated(data);
  Indices order = firstIndices(tree.size());
  std::ranges::stable_sort(order, {}, [&](Index node) { return tree.depth(node); });
  std::vector<bool> reached(tree.size());
  for (const Index top : tree.children(Hierarchy::kRoot)) reached[top] = hasRows[top];

  std::vector<Step> steps;
  for (const Index node : order) {
    if (!reached[node]) continue;
    Step& step = steps.emplace_back();
    step.node = node;
    step.depth = tree.depth(node);
    std::ranges::copy_if(tree.children(node), std::back_inserter(step.children),
                         [&](Index child) { return hasRows[child]; });
    if (step.children.empty()) continue;
    for (const Index child : step.children) {
      if (auto shortfall = judge(child)) step.withoutRule.push_back(std::move(*shortfall));
    }
    if (step.withoutRule.empty()) {
      step.axiom = 1;
      step.outcome = Step::Outcome::down;
    } else {
      step.axiom = step.withoutRule.size() == step.children.size() ? 2 : 3;
      step.outcome = step.axiom == 3 && apart ? Step::Outcome::split : Step::Outcome::stop;
    }
    for (const Index child : step.children) {
      if (step.outcome != Step::Outcome::stop && !lacksRule(step, child)) reached[child] = true;
    }
  }
  return steps;
}

Indices cutOf(const std::vector<Step>& steps) {
  Indices cut;
  for (const Step& step : steps) {
    if (step.outcome != Step::Outcome::down) cut.push_back(step.node);
  }
  std::ranges::sort(cut);
  return cut;
}

class LevelSearch {
 public:
  LevelSearch(Miner& miner, const SearchSettings& settings, Progress progress)
      : miner_(miner),
        literals_(miner.literals()),
        data_(literals_.data()),
        settings_(settings),
        progress_(progress),
        covered_(data_.size()) {}

  RuleSet run() {
    set_.steps = walk(data_, settings_.apart, [this](Index node) { return judge(node); });
    set_.concepts = cutOf(set_.steps);
    for (const Index node : set_.concepts) addRulesOf(*std::ranges::find(set_.steps, node, &Step::node));
    // Deepest first, so that a stranded row meets the nearest concept above it first.
    for (auto step = set_.steps.rbegin(); step != set_.steps.rend(); ++step) {
      if (step->outcome != Step::Outcome::stop) addFallback(step->node);
    }
    std::ranges::stable_sort(set_.fallback, {}, &Rule::decision);
    set_.covered = static_cast<double>(data_.total(covered_)) / data_.total();
    return std::move(set_);
  }

 private:
  const std::vector<Rule>& rulesOf(Index node) {
    const Index concepts = data_.table().tree.size();
    const ConceptRules& learned = miner_.rulesOf(node, progress_.part(miner_.knownCount(), concepts));
    set_.exact = set_.exact && learned.exact;
    return learned.rules;
  }

  std::optional<Shortfall> judge(Index node) {
    const RuleSettings& rules = miner_.settings();
    const Bitset items = data_.itemsUnder(node);
    // Any row of the lower approximation has a certain rule, so there is no need to find it yet.
    const bool anyRuleWillDo =
        std::max(rules.minSupport, settings_.minSupport) <= 1 && settings_.minCoverage <= 0;
    if (rules.learner == Learner::strength && anyRuleWillDo && !literals_.lower(items).none())
      return std::nullopt;
    const Count covered = data_.total(coverWith(literals_, rulesOf(node), settings_.minSupport, items).items);
    if (covered == 0) return shortfallOf(literals_, node);
    if (covered + 1e-9 >= settings_.minCoverage * data_.total(items)) return std::nullopt;
    return Shortfall{node, Shortfall::Reason::coverage, {}};
  }

  void addRulesOf(const Step& step) {
    Bitset items = data_.itemsUnder(step.node);
    const std::vector<Rule>& all = rulesOf(step.node);
    const std::size_t before = set_.rules.size();
    if (step.outcome == Step::Outcome::split) {
      for (const Index child : step.children) {
        if (!lacksRule(step, child)) items -= data_.itemsUnder(child);
      }
      std::ranges::move(coverWith(literals_, all, settings_.minSupport, items).rules,
                        std::back_inserter(set_.rules));
    } else {
      std::ranges::copy_if(all, std::back_inserter(set_.rules),
                           [&](const Rule& rule) { return rule.support >= settings_.minSupport; });
    }
    const std::vector<Rule> added(set_.rules.begin() + static_cast<std::ptrdiff_t>(before), set_.rules.end());
    if (added.empty()) set_.withoutRule.push_back(shortfallOf(literals_, step.node));
    covered_ |= coverWith(literals_, added, 0, data_.itemsUnder(step.node)).items;
  }

  void addFallback(Index node) {
    Bitset stranded = data_.itemsUnder(node);
    if (miner_.settings().minAccuracy >= 1) stranded = literals_.lower(stranded);
    stranded -= covered_;
    if (stranded.none()) return;
    Cover cover = coverWith(literals_, rulesOf(node), settings_.minSupport, stranded);
    std::ranges::move(cover.rules, std::back_inserter(set_.fallback));
    covered_ |= cover.items;
  }

  Miner& miner_;
  const Literals& literals_;
  const Dataset& data_;
  SearchSettings settings_;
  Progress progress_;
  RuleSet set_;
  Bitset covered_;
};

}  // namespace

RuleSet searchLevels(Miner& miner, const SearchSettings& settings, Progress progress) {
  return LevelSearch(miner, settings, progress).run();
}

Indices likelyCut(const Literals& literals, const SearchSettings& settings) {
  return cutOf(walk(literals.data(), settings.apart, [&](Index node) {
    return literals.lower(literals.data().itemsUnder(node)).none() ? std::optional(Shortfall{node, {}, {}})
                                                                   : std::nullopt;
  }));
}

std::vector<LevelSummary> compareLevels(Miner& miner, const SearchSettings& settings, Progress progress) {
  const Dataset& data = miner.literals().data();
  Index deepest = 0;
  for (const Index node : conceptsAt(data, 0)) deepest = std::max(deepest, data.table().tree.depth(node));
  std::vector<LevelSummary> summaries;
  for (Index level = 1; level <= deepest; ++level) {
    summaries.push_back(summarise(rulesAt(miner, level, progress.part(level - 1, deepest)), level));
  }
  summaries.push_back(summarise(searchLevels(miner, settings), 0));
  return summaries;
}

}  // namespace roughcut
