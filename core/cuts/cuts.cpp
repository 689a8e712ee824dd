#include "core/cuts/cuts.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/cuts/binning.hpp"
#include "core/rough/partition.hpp"

namespace roughcut {
namespace {

/// An automatic column offers rules about this many thresholds before those needed to keep classes apart.
constexpr Index kAutomaticBins = 16;

/// A column that rules test with thresholds, and its cuts so far, by position.
struct Cutter {
  Index attribute;
  SortedColumn column;
  /// Whether it may be given more cuts.
  bool open;
  std::map<Index, double> cuts;

  [[nodiscard]] Index rankOf(Index item) const { return column.rankOf(column.data().codes(attribute)[item]); }
  void add(Index position) { cuts.emplace(position, column.cutAt(position).threshold); }
};

Cutter plannedCutter(const Dataset& data, Index attribute) {
  const CutPlan& plan = data.column(attribute).cuts;
  const bool automatic = plan.method == CutMethod::automatic;
  Cutter cutter{
      attribute, SortedColumn(data, attribute), automatic || plan.method == CutMethod::discernibility, {}};
  const SortedColumn& column = cutter.column;
  for (const Cut& cut : plannedCuts(column, plan))
    cutter.cuts.emplace(column.rankOf(cut.below), cut.threshold);
  if (automatic) {
    Indices positions = boundaryPositions(column);
    if (positions.size() > kAutomaticBins)
      positions = equalFrequencyPositions(column, positions, kAutomaticBins);
    for (const Index position : positions) cutter.add(position);
  }
  return cutter;
}

/// Adds cuts until they keep apart all items of different classes that their values keep apart.
///
/// It splits each group of items of several classes in two, as a decision tree would, until every group holds
/// one class or cannot be split. Items in different groups are always told apart by some cut. A cut that
/// exists is used first; otherwise the group gets the new cut that separates most of its pairs of different
/// classes (Nguyen's local maximal-discernibility heuristic). A group's items stay sorted, and so by class.
class Separator {
 public:
  Separator(const Dataset& data, std::vector<Cutter>& cutters)
      : data_(data), cutters_(cutters), left_(data.classCount()), right_(data.classCount()) {}

  /// Returns the groups that stay mixed.
  std::vector<Indices> separate(std::vector<Indices> groups) {
    std::vector<Indices> conflicts;
    while (!groups.empty()) {
      Indices group = std::move(groups.back());
      groups.pop_back();
      if (data_.classes()[group.front()] == data_.classes()[group.back()]) continue;
      Split split = existingSplit(group);
      if (split.cutter == nullptr) split = newSplit(group);
      if (split.cutter == nullptr) {
        conflicts.push_back(std::move(group));
        continue;
      }
      groups.resize(groups.size() + 2);
      for (const Index item : group)
        groups[groups.size() - (split.cutter->rankOf(item) <= split.position ? 1 : 2)].push_back(item);
    }
    return conflicts;
  }

 private:
  struct Split {
    Cutter* cutter = nullptr;
    Index position = 0;
  };

  Split existingSplit(const Indices& group) {
    // Taking the columns in turn keeps the groups balanced.
    for (std::size_t tried = 0; tried < cutters_.size(); ++tried) {
      Cutter& cutter = cutters_[(group.size() + tried) % cutters_.size()];
      Index low = kNone;
      Index high = 0;
      for (const Index item : group) {
        low = std::min(low, cutter.rankOf(item));
        high = std::max(high, cutter.rankOf(item));
      }
      if (low == high) continue;
      // A missing cell has the rank kNone, and any threshold tells it from the others.
      if (high == kNone) return {&cutter, kNone - 1};
      auto cut = cutter.cuts.lower_bound(low + (high - low) / 2);
      if ((cut == cutter.cuts.end() || cut->first >= high) && cut != cutter.cuts.begin()) --cut;
      if (cut != cutter.cuts.end() && cut->first >= low && cut->first < high) return {&cutter, cut->first};
    }
    return {};
  }

  Split newSplit(const Indices& group) {
    Split best;
    double bestPairs = 0;
    // Each item after its rank, in one word.
    std::vector<std::uint64_t> ranked;
    for (Cutter& cutter : cutters_) {
      if (!cutter.open) continue;
      ranked.clear();
      double leftTotal = 0;
      double rightTotal = 0;
      for (const Index item : group) {
        ranked.push_back(std::uint64_t{cutter.rankOf(item)} << 32U | item);
        right_[data_.classes()[item]] += data_.counts()[item];
        rightTotal += data_.counts()[item];
      }
      std::ranges::sort(ranked);
      // The pairs of one class that the cut separates, which do not count.
      double alike = 0;
      for (std::size_t at = 0; at < ranked.size(); ++at) {
        const auto item = static_cast<Index>(ranked[at]);
        const Index classIndex = data_.classes()[item];
        const double count = data_.counts()[item];
        right_[classIndex] -= count;
        alike += count * (right_[classIndex] - left_[classIndex]);
        left_[classIndex] += count;
        leftTotal += count;
        const double pairs = leftTotal * (rightTotal - leftTotal) - alike;
        if (at + 1 == ranked.size() || pairs <= bestPairs) continue;
        const auto rank = static_cast<Index>(ranked[at] >> 32U);
        const auto nextRank = static_cast<Index>(ranked[at + 1] >> 32U);
        if (nextRank == rank) continue;
        bestPairs = pairs;
        best = {&cutter, rank + (nextRank - 1 - rank) / 2};
      }
      for (const Index item : group) left_[data_.classes()[item]] = 0;
    }
    if (best.cutter != nullptr) best.cutter->add(best.position);
    return best;
  }

  const Dataset& data_;
  std::vector<Cutter>& cutters_;
  /// Counts by class on each side of a cut; all 0 between uses.
  std::vector<double> left_;
  std::vector<double> right_;
};

}  // namespace

Cutting findCuts(const Dataset& data) {
  std::vector<Cutter> cutters;
  Indices byValue;
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
    if (data.column(attribute).thresholds)
      cutters.push_back(plannedCutter(data, attribute));
    else
      byValue.push_back(attribute);
  }
  const Partition mixed = Refiner(data).blocks(byValue);
  std::vector<Indices> groups;
  for (Index block = 0; block < mixed.blockCount(); ++block) {
    groups.emplace_back(mixed.block(block).begin(), mixed.block(block).end());
    std::ranges::sort(groups.back());
  }

  Cutting cutting{std::vector<std::vector<Cut>>(data.attributeCount()),
                  Separator(data, cutters).separate(std::move(groups))};
  for (Cutter& cutter : cutters) {
    const auto codes = data.codes(cutter.attribute);
    const bool holes = std::ranges::find(codes, data.column(cutter.attribute).missingCode()) != codes.end();
    // Only a threshold can say that a cell is not missing.
    if (holes && cutter.cuts.empty() && cutter.column.rankCount() > 0)
      cutter.add(cutter.column.rankCount() - 1);
    for (const auto& [position, threshold] : cutter.cuts) {
      cutting.cuts[cutter.attribute].push_back({cutter.column.codeAt(position), threshold});
    }
  }
  return cutting;
}

}  // namespace roughcut
