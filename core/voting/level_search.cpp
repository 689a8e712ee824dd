#include "core/voting/level_search.hpp"

#include <algorithm>
#include <iterator>

#include "core/covering/rule_cover.hpp"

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

Shortfall LevelSearch::shortfallOf(Index node) {
  const Target target = miner_.target(node);
  const auto supported = [&](const MinedRule& rule) { return rule.support >= sieve_.minSupport; };
  if (std::ranges::any_of(learned(node), supported)) return {node, Shortfall::Reason::gain, {}};
  if (!coverable(target).none()) return {node, Shortfall::Reason::support, {}};
  const Index first = target.positives.first();
  const Indices& twins = *std::ranges::find_if(literals_.cutting().conflicts, [&](const Indices& group) {
    return std::ranges::binary_search(group, first);
  });
  const Index outside = *std::ranges::find_if(twins, [&](Index item) { return target.negatives.test(item); });
  return {node, Shortfall::Reason::conflict, {data_.rowsOf(first).front(), data_.rowsOf(outside).front()}};
}

std::optional<Shortfall> LevelSearch::judge(Index node, double minCoverage) {
  const RuleSettings& settings = miner_.settings();
  const Bitset items = data_.itemsUnder(node);
  // Any row of the lower approximation has a certain rule, so there is no need to find it yet.
  const bool anyRuleWillDo = std::max(settings.minSupport, sieve_.leastSupport()) <= 1 && minCoverage <= 0;
  if (settings.learner == Learner::strength && anyRuleWillDo && !literals_.lower(items).none())
    return std::nullopt;
  const Count covered = data_.total(sifted(node).items);
  if (covered == 0) return shortfallOf(node);
  if (covered + 1e-9 >= minCoverage * data_.total(items)) return std::nullopt;
  return Shortfall{node, Shortfall::Reason::coverage, {}};
}

std::vector<Step> LevelSearch::steps(const Levels& levels) {
  return walkLevels(data_, levels, eachChild([&](Index node) { return judge(node, levels.minCoverage); }));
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

void LevelSearch::addConcept(RuleSet& set, Index node, const Cover& cover, Bitset& covered) {
  set.concepts.push_back(node);
  if (cover.rules.empty()) set.withoutRule.push_back(shortfallOf(node));
  for (const MinedRule& rule : cover.rules) set.rules.push_back(finished(literals_, rule, node));
  covered |= cover.items;
}

RuleSet LevelSearch::completed(RuleSet set, const Bitset& covered) const {
  set.covered = static_cast<double>(data_.total(covered)) / data_.total();
  set.exact = exact_;
  return set;
}

RuleSet LevelSearch::rulesAt(Index depth) {
  RuleSet set;
  Bitset covered(data_.size());
  for (const Index node : conceptsAt(data_, depth)) addConcept(set, node, sifted(node), covered);
  return completed(std::move(set), covered);
}

RuleSet LevelSearch::rulesAfter(std::vector<Step> steps) {
  RuleSet set;
  Bitset covered(data_.size());
  for (const Index node : cutOf(steps))
    addConcept(set, node, rulesAtCut(*std::ranges::find(steps, node, &Step::node)), covered);
  // Deepest first, so that a stranded row meets the nearest concept above it first.
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    if (step->outcome == Step::Outcome::stop) continue;
    Bitset stranded = data_.itemsUnder(step->node);
    if (miner_.settings().minAccuracy >= 1) stranded = literals_.lower(stranded);
    stranded -= covered;
    if (stranded.none()) continue;
    const Cover cover = coverWith(literals_, learned(step->node), sieve_, stranded);
    std::ranges::transform(cover.rules, std::inserter(set.fallback, set.fallback.begin()),
                           [&](const MinedRule& rule) { return finished(literals_, rule, step->node); });
    covered |= cover.items;
  }
  set.steps = std::move(steps);
  return completed(std::move(set), covered);
}

}  // namespace roughcut
