#include "core/cuts/binning.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace roughcut {
namespace {

/// Counts by class, with their entropy kept up to date.
class ClassTally {
 public:
  explicit ClassTally(Index classCount) : counts_(classCount), classTerms_(classCount) {}

  void add(Index classIndex, double count) {
    double& held = counts_[classIndex];
    kinds_ -= held > 0 ? 1 : 0;
    terms_ -= classTerms_[classIndex];
    held += count;
    kinds_ += held > 0 ? 1 : 0;
    classTerms_[classIndex] = xLogX(held);
    terms_ += classTerms_[classIndex];
    total_ += count;
  }

  [[nodiscard]] double total() const { return total_; }
  [[nodiscard]] double kinds() const { return kinds_; }
  /// The entropy times the total.
  [[nodiscard]] double bits() const { return xLogX(total_) - terms_; }
  [[nodiscard]] double kindsTimesEntropy() const { return kinds_ * bits() / total_; }

 private:
  static double xLogX(double x) { return x > 0 ? x * std::log2(x) : 0; }

  std::vector<double> counts_;
  /// x log x of each count; `terms_` is their sum.
  std::vector<double> classTerms_;
  double total_ = 0;
  double terms_ = 0;
  double kinds_ = 0;
};

/// Moves the items of the ranks [from, to) into a tally, or with `sign` -1 out of it, one run of a class at a
/// time.
void tallyRanks(const SortedColumn& column, Index from, Index to, double sign, ClassTally& tally) {
  const Dataset& data = column.data();
  const auto items = column.itemsIn(from, to);
  double run = 0;
  for (std::size_t at = 0; at < items.size(); ++at) {
    run += data.counts()[items[at]];
    const Index classIndex = data.classes()[items[at]];
    if (at + 1 == items.size() || data.classes()[items[at + 1]] != classIndex)
      tally.add(classIndex, sign * std::exchange(run, 0));
  }
}

/// Whether a position has more than one class on its two sides. A rank's items are sorted by class.
bool isBoundary(const SortedColumn& column, Index position) {
  const auto classes = column.data().classes();
  const auto lower = column.itemsAt(position);
  const auto upper = column.itemsAt(position + 1);
  return classes[lower.front()] != classes[upper.back()] || classes[lower.back()] != classes[upper.front()];
}

/// The position among the ranks [from, to) that leaves least entropy, or kNone if the bits that it saves do
/// not pay for naming the position and the classes on each side. Fayyad and Irani show that it is always a
/// boundary.
Index worthwhilePosition(const SortedColumn& column, Index from, Index to) {
  ClassTally left(column.data().classCount());
  ClassTally right = left;
  tallyRanks(column, from, to, 1, right);
  const ClassTally whole = right;
  Index best = kNone;
  double bestBits = whole.bits();
  double bestSpread = 0;
  for (Index position = from, moved = from; position + 1 < to; ++position) {
    if (!isBoundary(column, position)) continue;
    tallyRanks(column, moved, position + 1, 1, left);
    tallyRanks(column, moved, position + 1, -1, right);
    moved = position + 1;
    const double bits = left.bits() + right.bits();
    if (bits >= bestBits - 1e-9) continue;
    best = position;
    bestBits = bits;
    bestSpread = left.kindsTimesEntropy() + right.kindsTimesEntropy();
  }
  if (best == kNone) return kNone;
  const double kinds = whole.kinds();
  const double choices = kinds < 30 ? std::log2(std::pow(3.0, kinds) - 2) : kinds * std::log2(3.0);
  const double cost = std::log2(whole.total() - 1) + choices - whole.kindsTimesEntropy() + bestSpread;
  return whole.bits() - bestBits > cost ? best : kNone;
}

/// The borders of `bins` intervals of equal width, rounded where that moves no item across.
std::vector<double> equalWidthThresholds(const SortedColumn& column, Index bins) {
  std::vector<double> thresholds;
  const double low = column.numberAt(0);
  const double high = column.numberAt(column.rankCount() - 1);
  const double hundredth = (high / 100 - low / 100) / bins;
  Index position = 0;
  for (Index bin = 1; bin < bins; ++bin) {
    const double border = pointBetween(low, high, bin, bins);
    while (position + 2 < column.rankCount() && column.numberAt(position + 1) <= border + hundredth * 1e-7)
      ++position;
    const double rounded = shortThreshold(border - hundredth, border + hundredth);
    const bool splitsAlike = rounded >= column.numberAt(position) && rounded < column.numberAt(position + 1);
    thresholds.push_back(splitsAlike ? rounded : column.cutAt(position).threshold);
  }
  return thresholds;
}

}  // namespace

Indices equalFrequencyPositions(const SortedColumn& column, const Indices& allowed, Index bins) {
  std::vector<double> reached;
  for (Index rank = 0; rank < column.rankCount(); ++rank) {
    reached.push_back(rank == 0 ? 0 : reached.back());
    for (const Index item : column.itemsAt(rank)) reached.back() += column.data().counts()[item];
  }
  Indices positions;
  std::size_t at = 0;
  for (Index bin = 1; bin < bins && !allowed.empty(); ++bin) {
    const auto miss = [&](std::size_t place) {
      return std::abs(reached[allowed[place]] - reached.back() * bin / bins);
    };
    while (at + 1 < allowed.size() && miss(at + 1) < miss(at)) ++at;
    if (positions.empty() || positions.back() != allowed[at]) positions.push_back(allowed[at]);
  }
  return positions;
}

Indices entropyPositions(const SortedColumn& column) {
  Indices positions;
  std::vector<std::pair<Index, Index>> ranges{{0, column.rankCount()}};
  while (!ranges.empty()) {
    const auto [from, to] = ranges.back();
    ranges.pop_back();
    const Index position = worthwhilePosition(column, from, to);
    if (position == kNone) continue;
    positions.push_back(position);
    ranges.emplace_back(from, position + 1);
    ranges.emplace_back(position + 1, to);
  }
  std::ranges::sort(positions);
  return positions;
}

Indices boundaryPositions(const SortedColumn& column) {
  Indices positions;
  for (Index position = 0; position + 1 < column.rankCount(); ++position) {
    if (isBoundary(column, position)) positions.push_back(position);
  }
  return positions;
}

std::vector<Cut> plannedCuts(const SortedColumn& column, const CutPlan& plan) {
  if (column.rankCount() < 2 || plan.method == CutMethod::discernibility) return {};
  if (plan.method == CutMethod::typed) return column.cutsAt(plan.typed);
  if (plan.method == CutMethod::width) return column.cutsAt(equalWidthThresholds(column, plan.bins));
  const Indices positions =
      plan.method == CutMethod::frequency
          ? equalFrequencyPositions(column, firstIndices(column.rankCount() - 1), plan.bins)
          : entropyPositions(column);
  std::vector<Cut> cuts;
  for (const Index position : positions) cuts.push_back(column.cutAt(position));
  return cuts;
}

}  // namespace roughcut
