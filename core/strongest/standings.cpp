#include "core/strongest/standings.hpp"

#include <algorithm>
#include <utility>

namespace roughcut {

std::size_t RuleStandings::offer(Indices ids) {
  const std::size_t steps = simplifier_.simplify(ids);
  Bitset covered = target_.literals.matching(ids);
  covered &= target_.positives;
  MinedRule rule = target_.measure(std::move(ids));
  const std::size_t measuring = rule.literals.size() * covered.words().size() + covered.count();
  if (rule.support >= target_.settings.minSupport) take(std::move(rule), covered);
  return steps + measuring;
}

void BestOfEach::take(MinedRule rule, const Bitset& covered) {
  const auto index = static_cast<Index>(rules_.size());
  bool wins = false;
  // Neighbouring items mostly share a holder, so one comparison serves a run of them.
  Index holder = kNone;
  bool beatsHolder = true;
  covered.forEach([&](Index item) {
    if (best_[item] != holder) {
      holder = best_[item];
      beatsHolder = holder == kNone || compare(target(), rule, rules_[holder]).better;
    }
    if (!beatsHolder) return;
    best_[item] = index;
    raiseBar(item, rule);
    wins = true;
  });
  if (wins) rules_.push_back(std::move(rule));
}

std::vector<MinedRule> BestOfEach::winners() const {
  std::vector<MinedRule> winners;
  std::vector<bool> listed(rules_.size());
  for (Index item = 0; item < best_.size(); ++item) {
    if (best_[item] == kNone || listed[best_[item]]) continue;
    listed[best_[item]] = true;
    winners.push_back(rules_[best_[item]]);
    winners.back().item = item;
  }
  return winners;
}

void BestOfOne::take(MinedRule rule, const Bitset& covered) {
  const auto place = std::ranges::partition_point(
      rules_, [&](const MinedRule& kept) { return compare(target(), kept, rule).better; });
  if (!covered.test(item_) || (place != rules_.end() && place->literals == rule.literals)) return;
  rule.item = item_;
  rules_.insert(place, std::move(rule));
  if (rules_.size() > limit_) rules_.pop_back();
  if (rules_.size() == limit_) raiseBar(item_, rules_.back());
}

}  // namespace roughcut
