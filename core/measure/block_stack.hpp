#pragma once

#include <span>
#include <vector>

#include "core/rough/partition.hpp"

namespace roughcut {

/// Gives the mixed blocks under lists of attributes. It keeps the partitions along the last list, so a list
/// that starts as the last one did costs only what differs.
class BlockStack {
 public:
  explicit BlockStack(const Dataset& data) : refiner_(data), steps_{{0, refiner_.whole()}} {}

  [[nodiscard]] const Refiner& refiner() const { return refiner_; }
  /// Valid until the next call.
  const Partition& blocks(std::span<const Index> chain);

 private:
  struct Step {
    std::size_t length = 0;
    Partition blocks;
  };

  void stepTo(std::span<const Index> chain);

  Refiner refiner_;
  /// Steps past `top_` only keep their memory for reuse.
  std::vector<Step> steps_;
  std::size_t top_ = 0;
  Indices chain_;
};

}  // namespace roughcut
