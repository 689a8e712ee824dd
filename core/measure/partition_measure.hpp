#pragma once

// The measures that come from partitions: the paper's (Wang and Zhang, 2022), and its two variants.
//
// The blocks under a set B leave some loss: the boundary's size, the conditional entropy, or the size of the
// blocks that fall short of the precision. Refining the blocks never raises it, and dual(B) is the share of
// the avoidable loss that B avoids. So dual() only grows with its set, and a small set whose value is known,
// called a witness, bounds all its supersets. The ranking mostly asks whether a value is above some limit,
// and a witness answers that with no partition at all.

#include "core/measure/block_stack.hpp"
#include "core/measure/set_cache.hpp"
#include "core/measure/settings.hpp"
#include "core/measure/value_sets.hpp"

namespace roughcut {

class PartitionMeasure final : public Measure {
 public:
  /// Throws when all attributes together avoid no loss. The dataset must outlive it.
  PartitionMeasure(const Dataset& data, const MeasureSettings& settings);

  double operator()(const Bitset& attributes) override;
  double dual(const Bitset& set, std::span<const Index> list, double enough) override;
  double knownDual(const Bitset& set, double enough) override;

  /// The items whose partitions give μ. They may have coarser values than the table's.
  [[nodiscard]] const Dataset& data() const { return stack_.refiner().data(); }
  /// μ(B), from the mixed blocks of data() under A∖B.
  [[nodiscard]] double valueOf(const Partition& mixedBlocks) const { return fromLoss(loss(mixedBlocks)); }

 private:
  void orderAttributes();
  [[nodiscard]] double loss(const Partition& mixedBlocks) const;
  [[nodiscard]] double fromLoss(double loss) const;
  double findWitness(std::span<const Index> list, double enough);
  double compute(const Bitset& set, std::span<const Index> list);

  bool information_;
  double precision_;
  /// Whether the loss is the boundary's size, as in the paper.
  bool crisp_;
  std::unique_ptr<Table> binnedTable_;
  std::unique_ptr<Dataset> binned_;
  BlockStack stack_;
  ValueSets valueSets_;
  SetCache cache_;
  Bitset prefix_;
  double maxLoss_ = 0;
  double minLoss_ = 0;
  /// Two standard deviations above the number of attributes on which two random items agree. Only close pairs
  /// of items can agree on a larger set.
  double usualAgreement_ = 0;
  /// By the size of a set: how many were computed, and the greatest dual() among them.
  Indices computedCounts_;
  std::vector<double> maxValues_;
};

}  // namespace roughcut
