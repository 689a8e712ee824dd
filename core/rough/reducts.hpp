#pragma once

#include <vector>

#include "core/rough/partition.hpp"
#include "core/rough/reduct_search.hpp"

namespace roughcut {

/// A table's reducts: the minimal sets of attributes that have the positive region of all of them. The
/// dataset must outlive it.
class Reducer final : public ReductFinder {
 public:
  explicit Reducer(const Dataset& data);

  [[nodiscard]] Index attributeCount() const override { return refiner_.data().attributeCount(); }
  [[nodiscard]] const Indices& core() const override { return core_; }
  /// Adds to the core the attribute that tells most pairs apart, for as long as any are left (Johnson, 1974),
  /// and then drops those that later ones have made needless.
  [[nodiscard]] Indices greedy(Progress progress = {}) override;
  /// The blocks that stay mixed supply the sets.
  [[nodiscard]] std::vector<Bitset> missedBy(std::span<const Index> chosen, std::size_t& steps) override;

 private:
  /// Its blocks are mixed exactly where a set of attributes loses some of the positive region.
  Refiner refiner_;
  Indices core_;
  /// The attributes last checked, and the mixed blocks under the core and each number of them, from none. The
  /// next check mostly starts with the same ones.
  Indices checked_;
  std::vector<Partition> blocks_;
};

}  // namespace roughcut
