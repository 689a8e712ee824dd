#include "core/list/draft.hpp"

#include <bit>
#include <cmath>
#include <utility>

#include "core/list/constants.hpp"

namespace roughcut::list {
namespace {

/// What counting one group costs, beside its words.
constexpr std::size_t kStepsPerGroup = 3;

/// ln(x), ln(x (x + 1)), ... after a leading 0.
std::vector<double> logRisingFactorials(double x, Count count) {
  std::vector<double> terms{0};
  for (Count at = 0; at < count; ++at) terms.push_back(terms.back() + std::log(x + at));
  return terms;
}

}  // namespace

Draft::Draft(RowSets& rows, const Bitset& among, double brevity, std::vector<DraftRule> rules)
    : rows_(&rows), otherwise_{{}, rows.all()}, stages_{{among}}, wrong_(among), brevity_(brevity) {
  // Each of k labels has the prior count 1 / sqrt(k), so that rare classes do not make every rule dear.
  const double prior = std::sqrt(rows.groupCount());
  labelTerms_ = logRisingFactorials(1 / prior, rows.all().count());
  totalTerms_ = logRisingFactorials(prior, rows.all().count());
  for (DraftRule& rule : rules) refresh(rule);
  adopt(std::move(rules));
}

void Draft::refresh(DraftRule& rule) const {
  rule.matched = rows_->all();
  rule.nats = brevity_ * kRuleNats;
  for (const Index id : rule.conditions) {
    rule.matched &= rows_->meeting(id);
    rule.nats += brevity_ * (kConditionShare * rows_->vocabulary().natsOf(id) + kConditionNats);
  }
}

void Draft::listInto(Order& order) const {
  order.clear();
  for (const DraftRule& rule : rules_) order.push_back(&rule);
}

bool Draft::isRight(const DraftRule& rule, Index commonest, Index group) const {
  if (!rule.pinned()) return group == commonest;
  return rows_->data().table().tree.isUnder(rows_->labelOf(group), rule.pinnedDecision);
}

Draft::Taken Draft::take(const DraftRule& rule) {
  const Word* matched = rule.matched.words().data();
  Word* left = left_.words().data();
  Taken taken{rule.nats, kNone};
  Count total = 0;
  Count most = 0;
  Count pinnedRight = 0;
  for (Index group = 0, word = 0; group < rows_->groupCount(); ++group) {
    Count count = 0;
    for (const Index end = rows_->firstWord(group + 1); word < end; ++word) {
      count += static_cast<Count>(std::popcount(left[word] & matched[word]));
      left[word] &= ~matched[word];
    }
    total += count;
    taken.nats -= labelTerms_[count];
    if (count > most) taken.commonest = group;
    most = std::max(most, count);
    if (rule.pinned() && count > 0 && isRight(rule, kNone, group)) pinnedRight += count;
  }
  taken.nats += totalTerms_[total] + kErrorNats * (total - (rule.pinned() ? pinnedRight : most));
  return taken;
}

double Draft::natsOf(const Order& order, Index from, double limit, Budget& budget) {
  // Both lists end in the same `shared` rules. Once those get the same rows too, their cost is known.
  std::size_t shared = 0;
  while (shared < std::min(order.size(), rules_.size()) && order.rbegin()[shared] == &rules_.rbegin()[shared])
    ++shared;
  left_ = stages_[from].reaching;
  double nats = stages_[from].natsBefore;
  for (std::size_t place = from; place <= order.size() && nats <= limit; ++place) {
    const std::size_t rest = order.size() - place;
    if (rest <= shared && left_ == stages_[size() - rest].reaching)
      return nats + nats_ - stages_[size() - rest].natsBefore;
    nats += take(rest > 0 ? *order[place] : otherwise_).nats;
    budget.spend(rows_->wordCount() + kStepsPerGroup * rows_->groupCount());
  }
  return nats;
}

void Draft::adopt(std::vector<DraftRule> rules, Index from) {
  rules_ = std::move(rules);
  stages_.resize(size() + 1);
  left_ = stages_[from].reaching;
  nats_ = stages_[from].natsBefore;
  wrong_ |= left_;
  for (Index place = from; place <= size(); ++place) {
    const DraftRule& rule = place < size() ? rules_[place] : otherwise_;
    Stage& stage = stages_[place];
    stage.reaching = left_;
    stage.natsBefore = nats_;
    const Taken taken = take(rule);
    nats_ += taken.nats;
    for (Index group = 0; group < rows_->groupCount(); ++group) {
      if (!isRight(rule, taken.commonest, group)) continue;
      for (Index word = rows_->firstWord(group); word < rows_->firstWord(group + 1); ++word)
        wrong_.words()[word] &= ~(stage.reaching.words()[word] & rule.matched.words()[word]);
    }
  }
}

}  // namespace roughcut::list
