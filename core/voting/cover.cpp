#include "core/voting/cover.hpp"

#include <queue>
#include <utility>

namespace roughcut {
namespace {

Bitset meeting(Literals& literals, const MinedRule& rule, const Bitset& items) {
  Bitset met = literals.matching(rule.literals);
  met &= items;
  literals.trim();
  return met;
}

/// Greedy set cover. A gain only falls, so a rule is measured again only when its last gain leads.
Cover coverGreedily(Literals& literals, const std::vector<MinedRule>& rules, RuleSieve sieve,
                    const Bitset& items) {
  // By gain, and then by place, which is stored inverted so that the better rule wins a tie.
  std::priority_queue<std::pair<Count, Index>> queue;
  for (Index place = 0; place < rules.size(); ++place) {
    if (rules[place].support >= sieve.leastSupport()) queue.emplace(rules[place].support, ~place);
  }
  Indices pickedFor(rules.size(), kNone);
  Bitset waiting = items;
  while (!queue.empty()) {
    const Index place = ~queue.top().second;
    queue.pop();
    const Bitset met = meeting(literals, rules[place], waiting);
    const std::pair entry(literals.data().total(met), ~place);
    if (entry.first < sieve.minGain) continue;
    if (!queue.empty() && entry < queue.top()) {
      queue.push(entry);
      continue;
    }
    waiting -= met;
    pickedFor[place] = met.first();
  }
  Cover cover{{}, items};
  cover.items -= waiting;
  for (Index place = 0; place < rules.size(); ++place) {
    if (pickedFor[place] != kNone) cover.rules.emplace_back(rules[place]).item = pickedFor[place];
  }
  return cover;
}

Cover coverInOrder(Literals& literals, const std::vector<MinedRule>& rules, Count minSupport,
                   const Bitset& items, bool keepAll) {
  Cover cover{{}, items};
  Bitset waiting = items;
  for (const MinedRule& rule : rules) {
    if (rule.support < minSupport) continue;
    const Bitset met = meeting(literals, rule, waiting);
    waiting -= met;
    if (keepAll)
      cover.rules.push_back(rule);
    else if (!met.none())
      cover.rules.emplace_back(rule).item = met.first();
  }
  cover.items -= waiting;
  return cover;
}

}  // namespace

Cover sift(Literals& literals, const std::vector<MinedRule>& rules, RuleSieve sieve, const Bitset& items) {
  return sieve.minGain > 0 ? coverGreedily(literals, rules, sieve, items)
                           : coverInOrder(literals, rules, sieve.minSupport, items, true);
}

Cover coverWith(Literals& literals, const std::vector<MinedRule>& rules, RuleSieve sieve,
                const Bitset& items) {
  return sieve.minGain > 0 ? coverGreedily(literals, rules, sieve, items)
                           : coverInOrder(literals, rules, sieve.minSupport, items, false);
}

}  // namespace roughcut
