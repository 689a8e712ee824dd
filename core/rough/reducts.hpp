#pragma once

#include <vector>

#include "core/base/work.hpp"
#include "core/rough/partition.hpp"

namespace roughcut {

struct ReductList {
  /// Shortest first, then by earliest columns. Each is in column order. Never empty.
  std::vector<Indices> reducts;
  /// False when the limit or the work budget ended the search.
  bool complete = true;
};

/// A table's reducts: the minimal sets of attributes that have the positive region of all of them. The
/// dataset must outlive it.
class Reducer {
 public:
  /// Some seconds of work.
  static constexpr double kSteps = 1e9;

  explicit Reducer(const Dataset& data);

  /// The attributes that every reduct holds.
  [[nodiscard]] const Indices& core() const { return core_; }

  /// Adds to the core the attribute that tells most pairs apart, for as long as any are left (Johnson, 1974),
  /// and then drops those that later ones have made needless.
  [[nodiscard]] Indices greedy(Progress progress = {});
  /// Up to `limit` reducts, which is at least 1.
  [[nodiscard]] ReductList all(Index limit, Progress progress = {}, double steps = kSteps);
  /// One reduct. If the list is complete, no reduct is smaller.
  [[nodiscard]] ReductList smallest(Progress progress = {}, double steps = kSteps);

 private:
  /// Its blocks are mixed exactly where a set of attributes loses some of the positive region.
  Refiner refiner_;
  Indices core_;
  Partition coreBlocks_;
};

}  // namespace roughcut
