#pragma once

#include "core/measure/packed_items.hpp"
#include "core/rough/partition.hpp"

namespace roughcut {

/// Finds the boundary under a set of attributes without forming its blocks: the items that have a twin of
/// another class. That is all that γ needs, and it takes one step however many attributes there are.
class TwinSieve {
 public:
  explicit TwinSieve(const Dataset& data) : packed_(data) {}

  [[nodiscard]] const PackedItems& packed() const { return packed_; }

  /// Writes the boundary's items to `into`, in groups of whole blocks. `from` must be such groups for a
  /// subset.
  void sift(const Partition& from, std::span<const Index> attributes, Partition& into);

 private:
  /// A width of 0 stands for any number of masks.
  template <std::size_t kWidth>
  void findTwins(std::span<const Index> items);

  PackedItems packed_;
  std::vector<PackedItems::Mask> masks_;
  // By place in the group at hand.
  std::vector<Word> keys_;
  Indices classes_;
  Indices places_;
  /// The one twin that stands for all the item's twins, and whether those differ in class.
  Indices leaders_;
  std::vector<std::uint8_t> mixed_;
  /// By hash.
  Indices slots_;
};

}  // namespace roughcut
