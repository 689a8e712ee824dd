#include "core/ranking/sweep.hpp"

#include <algorithm>

namespace roughcut {
namespace {

constexpr Index kItemsPerReport = 64;
/// Each batch is this many times as long as all before it.
constexpr std::size_t kGrowth = 3;

struct Turn {
  std::uint64_t key = 0;
  Index row = 0;
  Index item = 0;

  bool operator<(const Turn& other) const { return key != other.key ? key < other.key : row < other.row; }
};

}  // namespace

// The items nearest in mean degree come first. They set a tight limit early, and their small sets of
// mismatches bound the larger sets of the rest. Within a batch, the scorer chooses the order.
std::vector<Scored> sweep(const Match& match, Scorer& scorer, Count voters, Index top, Progress progress) {
  const Dataset& data = match.data();
  Gaps gaps(data.attributeCount());
  std::vector<Turn> turns(data.size());
  for (Index item = 0; item < data.size(); ++item)
    turns[item] = {static_cast<std::uint64_t>(match.gapsOf(item, gaps) * 1e9), data.rowsOf(item).front(),
                   item};
  std::sort(turns.begin(), turns.end());

  Shortlist list(data, voters, top);
  std::vector<Turn> batch;
  for (std::size_t begin = 0, end = 0; begin < turns.size(); begin = end) {
    // With no cost left to beat, only the sum of gaps counts, and from here on it only rises.
    if (list.limit(static_cast<double>(turns[begin].key) / 1e9) < 0) break;
    end = std::min<std::size_t>(turns.size(), std::max<std::size_t>({top, voters, begin * (kGrowth + 1)}));
    batch.clear();
    for (std::size_t at = begin; at < end; ++at) {
      const auto [key, row, item] = turns[at];
      const double limit = list.limit(match.gapsOf(item, gaps), row);
      if (limit >= 1 || !scorer.surelyAbove(gaps, limit)) batch.push_back({scorer.key(gaps), row, item});
    }
    std::sort(batch.begin(), batch.end());
    for (std::size_t at = 0; at < batch.size(); ++at) {
      if (at % kItemsPerReport == 0) progress.report(begin + (end - begin) / batch.size() * at, turns.size());
      list.offer(batch[at].item, gaps, match.gapsOf(batch[at].item, gaps), scorer);
    }
    list.settle();
  }
  return list.settle();
}

bool classReaches(const Match& match, Scorer& scorer, Index classIndex, double cost) {
  const Dataset& data = match.data();
  Gaps gaps(data.attributeCount());
  for (Index item = data.classStart(classIndex); item < data.classStart(classIndex + 1); ++item) {
    match.gapsOf(item, gaps);
    if (!scorer.surelyAbove(gaps, cost) && scorer.cost(gaps, cost) <= cost) return true;
  }
  return false;
}

}  // namespace roughcut
