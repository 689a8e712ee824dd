#include "core/covering/rule_cover.hpp"

#include <algorithm>
#include <utility>

#include "core/rules/partition.hpp"

namespace roughcut {
namespace {

/// For all of a table's classes together, each by its share of the items: about five seconds of work.
constexpr double kSteps = 5e9;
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
  stopped_ = spent_ > steps_;
  if (stopped_) return false;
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

ConceptRules RuleCover::finish(const Target& learned) {
  if (!stopped_) return std::move(result_);
  result_.exact = false;
  Bitset left = goal_;
  goal_.forEach([&](Index item) {
    if (covers_[item] > 0) left.reset(item);
  });
  for (MinedRule& rule : coverByPartition(learned, left)) {
    if (target_.settings.possible)
      add(std::move(rule.literals));
    else
      result_.rules.push_back(std::move(rule));
  }
  return std::move(result_);
}

}  // namespace roughcut
