#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/measure/close_pairs.hpp"
#include "core/measure/twin_sieve.hpp"

namespace roughcut {

/// Gives the mixed blocks under lists of attributes. It keeps the partitions along the last list, so a list
/// that starts as the last one did costs only what differs.
///
/// Each kept step holds the items that are still undecided after a start of the list. A step is either
/// refined into true blocks, or sifted, which only drops the decided items. A long table is refined until its
/// blocks fit the processor's cache, and sifted from there.
class BlockStack {
 public:
  /// With `boundaryOnly`, a block that it gives may be several mixed blocks together, which is much faster.
  BlockStack(const Dataset& data, bool boundaryOnly);

  [[nodiscard]] const Refiner& refiner() const { return refiner_; }
  /// Valid until the next call.
  const Partition& blocks(std::span<const Index> list);
  /// The close pairs, once the work on long lists has cost as much as finding them; until then null.
  ClosePairs* closePairs();

 private:
  struct Step {
    std::size_t length = 0;
    Partition blocks;
  };

  [[nodiscard]] std::size_t groupingLength(std::span<const Index> list) const;
  void stepTo(std::span<const Index> list, bool sifted);

  Refiner refiner_;
  std::unique_ptr<TwinSieve> sieve_;
  std::unique_ptr<ClosePairs> closePairs_;
  /// The items that were sifted so far.
  double work_ = 0;
  /// Steps past `top_` only keep their memory for reuse.
  std::vector<Step> steps_;
  std::size_t top_ = 0;
  Indices list_;
  /// By length: how many items the last list of that length left.
  std::vector<std::size_t> itemsLeft_;
};

}  // namespace roughcut
