// Strongest rules, after Huang, Lin, Chen and Wang (2013): each item takes the strongest of its minimal
// rules.
//
// Listing all of an item's minimal rules would take exponential time, so each item keeps only a bar: its best
// rule so far. Greedy rules set the first bars. A branch-and-bound search then looks for rules that reach
// some item's bar, the widest first. If its budget runs out, more greedy rules improve the items that it did
// not settle. At every moment each bar is an accurate, minimal rule, so stopping early costs only strength.
// Items that even the first greedy rules did not reach get the quick rules of a partition.

#include "core/strongest/strongest.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/random.hpp"
#include "core/rules/partition.hpp"
#include "core/strongest/grower.hpp"
#include "core/strongest/search.hpp"

namespace roughcut {
namespace {

// Budgets, in steps of about one machine word's work. A concept gets its share of the table's.
constexpr double kCoverSteps = 2.5e9;
constexpr double kSearchSteps = 5e8;
constexpr double kPolishSteps = 4e8;
constexpr double kOneItemSteps = 1e8;

}  // namespace

ConceptRules learnStrongest(const Target& target, Progress progress) {
  const RuleSettings& settings = target.settings;
  Literals& literals = target.literals;
  Indices items = (settings.minAccuracy >= 1 ? literals.lower(target.positives) : target.positives).members();
  if (items.empty() || target.total < settings.minSupport) return {};
  const double share = settings.effort *
                       (0.5 / target.data.classCount() + 0.5 * target.positives.count() / target.data.size());

  BestOfEach standings(target);
  Grower grower(target);
  Indices seeds = items;
  Random(1).shuffle(seeds);
  // Grows a rule around each seed that `wanted` picks, and keeps the others for later.
  const auto growFrom = [&](auto wanted, Budget budget, Progress part) {
    std::size_t done = 0;
    std::erase_if(seeds, [&, count = seeds.size()](Index seed) {
      if (++done % 64 == 0) part.report(done, count);
      if (budget.exhausted() || !wanted(seed)) return false;
      if (auto ids = grower.grow(seed, budget)) budget.spend(standings.offer(std::move(*ids)));
      literals.trim();
      return true;
    });
  };
  growFrom([&](Index seed) { return standings.bar(seed).length == kNone; }, Budget(kCoverSteps * share),
           progress.part(0, 3));

  // Rounds with a falling floor on support settle the strongest rules first, should the budget not last.
  RuleSearch search(target, standings);
  Budget budget(kSearchSteps * share);
  Count floor = settings.candidates == Candidates::shortest ? 0 : target.total;
  Count settled = kNone;
  while (!items.empty() && !budget.exhausted()) {
    floor = std::max({floor / 2, settings.minSupport, Count{1}});
    search.run(items, floor, budget);
    if (budget.exhausted()) break;
    settled = floor;
    std::erase_if(items, [&](Index item) {
      return floor <= std::max(settings.minSupport, search.neededSupport(item));
    });
    if (floor == 1) items.clear();
  }
  progress.report(2, 3);

  const Bitset unsettled(target.data.size(), items);
  growFrom([&](Index seed) { return unsettled.test(seed); }, Budget(kPolishSteps * share),
           progress.part(2, 3));
  ConceptRules learned{standings.winners(), items.empty(), settled};
  std::erase_if(seeds,
                [&](Index seed) { return !unsettled.test(seed) || standings.bar(seed).length != kNone; });
  if (seeds.empty()) return learned;
  for (MinedRule& rule : coverByPartition(target, Bitset(target.data.size(), seeds)))
    learned.rules.push_back(std::move(rule));
  return learned;
}

RuleSettings broadestSettings(const Dataset& data, RuleSettings settings) {
  std::vector<double> weights = settings.weights;
  for (Index attribute = weights.size(); attribute < data.attributeCount(); ++attribute) {
    weights.push_back(data.column(attribute).weight);
  }
  const auto likeFirst = [&](double weight) {
    return weight == weights.front() && weight > 2 * kStrengthTolerance;
  };
  if (settings.learner == Learner::strength && settings.candidates == Candidates::all &&
      settings.index == StrengthIndex::mean && std::ranges::all_of(weights, likeFirst)) {
    settings.minSupport = 1;
  }
  return settings;
}

ValueReducts valueReducts(const Target& target, Index item, Index limit,
                          const std::vector<MinedRule>& known) {
  // One rule more than was asked for shows whether the list is whole.
  BestOfOne standings(target, item, limit == kNone ? limit : limit + 1);
  Budget budget(kOneItemSteps * target.settings.effort);
  const auto meets = [&](Index id) { return target.literals.items(id).test(item); };
  for (const MinedRule& rule : known) {
    if (std::ranges::all_of(rule.literals, meets)) standings.offer(rule.literals);
  }
  if (auto ids = Grower(target).grow(item, budget)) standings.offer(std::move(*ids));
  RuleSearch(target, standings).run({item}, std::max(target.settings.minSupport, Count{1}), budget);

  ValueReducts found{standings.rules()};
  if (found.rules.size() > 1) found.wonBy = compare(target, found.rules[0], found.rules[1]).edge;
  found.complete = !budget.exhausted() && found.rules.size() <= limit;
  found.rules.resize(std::min<std::size_t>(found.rules.size(), limit));
  for (std::size_t at = 1; at < found.rules.size(); ++at) {
    const MinedRule& best = found.rules.front();
    const bool rival = target.settings.candidates == Candidates::all ||
                       found.rules[at].literals.size() == best.literals.size();
    if (rival && std::abs(found.rules[at].strength - best.strength) <= kStrengthTolerance)
      ++found.alternatives;
  }
  return found;
}

}  // namespace roughcut
