#pragma once

#include <span>
#include <vector>

#include "core/base/bitset.hpp"
#include "core/table/dataset.hpp"

namespace roughcut {

/// Blocks of items, one after another. Inside a block, the items of one class lie together, in rising order.
struct Partition {
  Indices items;
  /// Where each block starts in `items`, and then where the last one ends.
  Indices starts{0};

  [[nodiscard]] Index blockCount() const { return static_cast<Index>(starts.size() - 1); }
  [[nodiscard]] bool empty() const { return items.empty(); }
  [[nodiscard]] std::span<const Index> block(Index index) const {
    return std::span(items).subspan(starts[index], starts[index + 1] - starts[index]);
  }
};

/// Which blocks a partition holds. A block of one class stays so under every refinement, and adds nothing to
/// the boundary or to the conditional entropy, so most work needs only the mixed ones.
enum class Keep : std::uint8_t { mixed, all };

/// Splits blocks by the values of attributes, in time linear in the items that are left.
///
/// This is partition refinement by counting sort, with the stripped partitions of TANE (Huhtala, Kärkkäinen,
/// Porkka and Toivonen, 1999): blocks that can no longer matter are dropped as they arise. The sort is
/// stable, so the items of one class stay together, and a block is mixed exactly when its first and last
/// items differ in class. It owns the scratch space, so keep one for many calls. The dataset must outlive it.
class Refiner {
 public:
  explicit Refiner(const Dataset& data) : Refiner(data, {}) {}
  /// Takes one label for each item in place of its class.
  Refiner(const Dataset& data, Indices labels);

  [[nodiscard]] const Dataset& data() const { return *data_; }
  [[nodiscard]] std::span<const Index> labels() const { return labels_.empty() ? data_->classes() : labels_; }

  /// The blocks under no attribute.
  [[nodiscard]] Partition whole(Keep keep = Keep::mixed) const;
  /// The blocks under these attributes.
  [[nodiscard]] Partition blocks(std::span<const Index> attributes, Keep keep = Keep::mixed);

  /// Writes `from`, split by one attribute, to another partition, whose memory is reused.
  void refine(const Partition& from, Index attribute, Partition& into, Keep keep = Keep::mixed);
  /// Splits in place. Much faster than taking the attributes one by one.
  void refine(Partition& partition, std::span<const Index> attributes, Keep keep = Keep::mixed);

  /// The sum of the counts of the partition's items. For mixed blocks, that is the size of the boundary.
  [[nodiscard]] Count total(const Partition& partition) const;
  /// The sum of the counts of the items whose block under the attributes holds one class.
  [[nodiscard]] Count positiveTotal(std::span<const Index> attributes);
  /// γ: the positive region's share of the table; 0 for a table without rows.
  [[nodiscard]] double dependency(std::span<const Index> attributes);

 private:
  /// One key's share of the block that is being split. `size` is 0 between blocks.
  struct Slot {
    Index size = 0;
    Index place = 0;
  };

  /// One more than the attribute's greatest code among the items.
  Index radix(Index attribute);
  Partition possibleDuplicates();
  void split(const Partition& from, std::size_t keyCount, Partition& into, Keep keep);

  const Dataset* data_;
  Indices labels_;
  Indices radices_;
  Indices keys_;
  Indices firsts_;
  std::vector<Slot> slots_;
  Partition spare_;
};

}  // namespace roughcut
