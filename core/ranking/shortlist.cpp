#include "core/ranking/shortlist.hpp"

#include <algorithm>

namespace roughcut {
namespace {

bool before(const Scored& a, const Scored& b) {
  if (a.cost != b.cost) return a.cost < b.cost;
  return a.gapSum != b.gapSum ? a.gapSum < b.gapSum : a.row < b.row;
}

}  // namespace

void sortScored(std::vector<Scored>& list) {
  std::ranges::sort(list, before);
  for (const auto field : {&Scored::cost, &Scored::gapSum}) {
    bool moved = false;
    for (std::size_t at = 1; at < list.size(); ++at) {
      const double step = list[at].*field - list[at - 1].*field;
      if (step == 0 || step > kTie || (field == &Scored::gapSum && list[at].cost != list[at - 1].cost))
        continue;
      list[at].*field = list[at - 1].*field;
      moved = true;
    }
    if (moved) std::ranges::sort(list, before);
  }
}

std::span<const Scored> votersOf(std::span<const Scored> sorted, Count voters) {
  std::size_t size = 0;
  for (Count rows = 0; size < sorted.size(); rows += sorted[size++].count) {
    if (rows >= voters && !sorted[size].tiesWith(sorted[size - 1])) break;
  }
  return sorted.first(size);
}

void Shortlist::offer(Index item, const Gaps& gaps, double gapSum, Scorer& scorer) {
  const Index row = data_->rowsOf(item).front();
  const double most = limit(gapSum, row);
  if (most < 0 || (most < 1 && scorer.surelyAbove(gaps, most))) return;
  const double cost = scorer.cost(gaps, most);
  if (cost > most) return;
  items_.push_back({cost, gapSum, row, item, data_->counts()[item]});
  if (items_.size() >= std::max<std::size_t>(settleAt_, top_)) settle();
}

const std::vector<Scored>& Shortlist::settle() {
  sortScored(items_);
  const std::span<const Scored> voters = votersOf(items_, voters_);
  Count rows = 0;
  for (const Scored& voter : voters) rows += voter.count;
  if (rows >= voters_ && items_.size() >= top_) {
    const bool lastVotes = voters.size() >= top_;
    items_.resize(lastVotes ? voters.size() : top_);
    last_ = items_.back();
    if (lastVotes) last_.row = kNone;
  }
  settleAt_ = items_.size() + 1 + items_.size() / 8;
  return items_;
}

}  // namespace roughcut
