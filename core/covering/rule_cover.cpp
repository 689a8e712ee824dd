#include "core/covering/rule_cover.hpp"

#include <algorithm>
#include <utility>

namespace roughcut {
namespace {

/// For all of a table's classes together, each by its share of the items: about ten seconds of work.
constexpr double kSteps = 1e10;
/// The share of the budget open to a full beam: half of it at once, and the rest as the goal gets covered.
constexpr double kBeamShare = 0.6;
/// Over a set of all the items, beside two for each condition.
constexpr std::size_t kPassesPerRule = 12;
constexpr Index kReports = 100;

}  // namespace

Bitset coverable(const Target& target) {
  Bitset items = target.positives;
  for (const Indices& twins : target.literals.cutting().conflicts) {
    Count inside = 0;
    Count outside = 0;
    for (const Index item : twins)
      (target.positives.test(item) ? inside : outside) += target.data.counts()[item];
    if (target.settings.accurate(inside, outside)) continue;
    for (const Index item : twins) items.reset(item);
  }
  return items;
}

void conjoin(const Literals& literals, Indices& ids, Index id) {
  const auto place = std::ranges::lower_bound(ids, literals.chainOf(id).weakest);
  if (place != ids.end() && *place <= literals.chainOf(id).strongest)
    *place = std::max(*place, id);
  else
    ids.insert(place, id);
}

RuleCover::RuleCover(const Target& target, const Bitset& goal, Progress progress, Index times)
    : target_(target),
      progress_(progress),
      times_(times),
      whole_(goal),
      goal_(goal),
      goalSize_(goal.count()),
      covers_(target.data.size()),
      steps_(kSteps * target.settings.effort *
             (static_cast<double>(goalSize_) / target.data.size() + 1.0 / target.data.classCount()) / 2) {}

bool RuleCover::continues() {
  const Index left = goal_.count();
  if (left == 0) return false;
  if (spent_ > steps_ && !result_.rules.empty()) {
    result_.exact = false;
    return false;
  }
  target_.literals.trim();
  const double before = std::exchange(share_, 1 - static_cast<double>(left) / goalSize_);
  const auto done = static_cast<Index>(share_ * kReports);
  if (done != static_cast<Index>(before * kReports)) progress_.report(done, kReports);
  return true;
}

Index RuleCover::beam() {
  if (target_.settings.beam <= 1) return 1;
  if (spent_ <= steps_ * kBeamShare * (1 + share_) / 2) return target_.settings.beam;
  result_.exact = false;
  return 1;
}

void RuleCover::add(Indices ids) {
  MinedRule rule = target_.measure(std::move(ids));
  Bitset matched = target_.literals.matching(rule.literals);
  const Count outside = target_.data.total(matched) - rule.support;
  matched &= whole_;
  spend((2 * rule.literals.size() + kPassesPerRule) * matched.words().size());
  for (const Index id : rule.literals) spend(isOneOfMany(target_.literals, id) ? 2 * target_.data.size() : 0);
  known_.insert(rule.literals);
  if (rule.support < target_.settings.minSupport || !target_.settings.accurate(rule.support, outside)) {
    goal_ -= matched;
    return;
  }
  matched.forEach([&](Index item) {
    if (++covers_[item] >= times_) goal_.reset(item);
  });
  result_.rules.push_back(std::move(rule));
}

void RuleCover::dropRedundant() {
  std::vector<MinedRule> kept;
  for (auto rule = result_.rules.rbegin(); rule != result_.rules.rend(); ++rule) {
    Bitset matched = target_.literals.matching(rule->literals);
    target_.literals.trim();
    matched &= whole_;
    bool needed = false;
    matched.forEach([&](Index item) { needed = needed || covers_[item] <= times_; });
    if (needed)
      kept.push_back(std::move(*rule));
    else
      matched.forEach([&](Index item) { --covers_[item]; });
  }
  result_.rules = std::move(kept);
}

}  // namespace roughcut
