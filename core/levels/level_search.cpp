#include "core/levels/level_search.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <optional>

namespace roughcut {

LevelSearch::LevelSearch(Miner& miner, RuleSieve sieve, Progress progress)
    : miner_(miner),
      literals_(miner.literals()),
      data_(literals_.data()),
      sieve_(sieve),
      progress_(progress) {}

const std::vector<MinedRule>& LevelSearch::learned(Index node) {
  const ConceptRules& found =
      miner_.rulesOf(node, progress_.part(miner_.knownCount(), data_.table().tree.size()));
  exact_ = exact_ && found.exactFrom(sieve_.minSupport);
  return found.rules;
}

const Cover& LevelSearch::sifted(Index node) {
  if (!sifted_.contains(node)) sifted_[node] = sift(literals_, learned(node), sieve_, data_.itemsUnder(node));
  return sifted_[node];
}

std::optional<Shortfall> LevelSearch::judge(Index node, double minCoverage) {
  const RuleSettings& settings = miner_.settings();
  const Bitset items = data_.itemsUnder(node);
  // Any row of the lower approximation has a certain rule, so there is no need to find it yet.
  const bool anyRuleWillDo = std::max(settings.minSupport, sieve_.leastSupport()) <= 1 && minCoverage <= 0;
  if (settings.learner == Learner::strength && anyRuleWillDo && !literals_.lower(items).none())
    return std::nullopt;
  const Count covered = data_.total(sifted(node).items);
  if (covered == 0) return shortfallOf(literals_, node);
  if (covered + 1e-9 >= minCoverage * data_.total(items)) return std::nullopt;
  return Shortfall{node, Shortfall::Reason::coverage, {}};
}

std::vector<Step> LevelSearch::steps(double minCoverage, bool apart) {
  return walkLevels(data_, {.apart = apart}, eachChild([&](Index node) { return judge(node, minCoverage); }));
}

Cover LevelSearch::rulesAtCut(const Step& step) {
  if (step.outcome == Step::Outcome::stop) return sifted(step.node);
  const Bitset all = data_.itemsUnder(step.node);
  Bitset staying = all;
  for (const Index child : step.children) {
    if (!step.lacksRule(child)) staying -= data_.itemsUnder(child);
  }
  return sift(literals_, coverWith(literals_, learned(step.node), sieve_, staying).rules, {}, all);
}

MinedSet LevelSearch::rulesAfter(std::vector<Step> steps) {
  MinedSet set;
  set.concepts = cutOf(steps);
  Bitset covered(data_.size());
  for (const Index node : set.concepts) {
    Cover cover = rulesAtCut(*std::ranges::find(steps, node, &Step::node));
    if (cover.rules.empty()) set.withoutRule.push_back(shortfallOf(literals_, node));
    std::ranges::move(cover.rules, std::back_inserter(set.rules));
    covered |= cover.items;
  }
  // Deepest first, so that a stranded row meets the nearest concept above it first.
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    if (step->outcome == Step::Outcome::stop) continue;
    Bitset stranded = data_.itemsUnder(step->node);
    if (miner_.settings().minAccuracy >= 1) stranded = literals_.lower(stranded);
    stranded -= covered;
    if (stranded.none()) continue;
    Cover cover = coverWith(literals_, learned(step->node), sieve_, stranded);
    set.fallback.insert(set.fallback.begin(), cover.rules.begin(), cover.rules.end());
    covered |= cover.items;
  }
  set.covered = static_cast<double>(data_.total(covered)) / data_.total();
  set.exact = exact_;
  set.steps = std::move(steps);
  return set;
}

MinedSet searchLevels(Miner& miner, const SearchSettings& settings, Progress progress) {
  LevelSearch search(miner, settings.sieve, progress);
  return search.rulesAfter(search.steps(settings.minCoverage, settings.apart));
}

Indices likelyCut(const Literals& literals, const SearchSettings& settings) {
  return cutOf(walkLevels(literals.data(), {.apart = settings.apart}, eachChild([&](Index node) {
                            return literals.lower(literals.data().itemsUnder(node)).none()
                                       ? std::optional(Shortfall{node, {}, {}})
                                       : std::nullopt;
                          })));
}

std::vector<LevelSummary> compareLevels(Miner& miner, const SearchSettings& settings, Progress progress) {
  const Dataset& data = miner.literals().data();
  Index deepest = 0;
  for (const Index node : conceptsAt(data, 0)) deepest = std::max(deepest, data.table().tree.depth(node));
  std::vector<LevelSummary> summaries;
  for (Index level = 1; level <= deepest; ++level) {
    summaries.push_back(
        summarise(rulesAt(miner, level, settings.sieve, progress.part(level - 1, deepest)), level));
  }
  summaries.push_back(summarise(searchLevels(miner, settings), 0));
  return summaries;
}

}  // namespace roughcut
