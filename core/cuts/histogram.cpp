#include "core/cuts/histogram.hpp"

#include <algorithm>

#include "core/cuts/sorted_column.hpp"

namespace roughcut {

Histogram histogramOf(const Dataset& data, Index attribute) {
  constexpr Index kMaxBars = 30;
  const SortedColumn column(data, attribute);
  const Index bars = std::min(kMaxBars, column.rankCount());
  Histogram histogram{{}, std::vector(data.classCount(), std::vector<Count>(bars))};
  if (bars == 0) return histogram;
  const double low = column.numberAt(0);
  const double high = column.numberAt(column.rankCount() - 1);
  for (Index bar = 0; bar < bars; ++bar) histogram.edges.push_back(pointBetween(low, high, bar, bars));
  histogram.edges.push_back(high);
  Index bar = 0;
  for (Index rank = 0; rank < column.rankCount(); ++rank) {
    while (column.numberAt(rank) > histogram.edges[bar + 1]) ++bar;
    for (const Index item : column.itemsAt(rank))
      histogram.counts[data.classes()[item]][bar] += data.counts()[item];
  }
  return histogram;
}

}  // namespace roughcut
