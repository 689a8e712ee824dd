#pragma once

#include <optional>
#include <vector>

#include "core/measure/capacity.hpp"
#include "core/rough/partition.hpp"

namespace roughcut {

enum class MeasureKind : std::uint8_t { dependency, information, precision, typed };

struct MeasureSettings {
  MeasureKind kind = MeasureKind::dependency;
  /// For `precision`: the share of a block that must agree.
  double precision = 0.8;
  /// For `typed`.
  std::vector<TypedValue> capacity;

  bool operator==(const MeasureSettings&) const = default;
};

/// μ, a monotone measure on sets of attributes, from 0 for none to 1 for all. The dataset must outlive it.
class Measure {
 public:
  /// Throws the Error that says why μ does not exist for this table.
  Measure(const Dataset& data, MeasureSettings settings);

  double operator()(const Bitset& attributes);
  /// 1 − μ(all the other attributes): what these attributes tell on their own. For γ it is γ(B) / γ(A).
  double dual(const Bitset& attributes);

  [[nodiscard]] const MeasureSettings& settings() const { return settings_; }
  [[nodiscard]] bool typed() const { return capacity_.has_value(); }

  // For callers that walk the partitions themselves. Unless the measure is typed,
  // μ(B) = fromLoss(loss(mixed blocks of data() under A∖B)) + the sum of ownShare(a) over B.

  /// The items whose partitions give μ. They may have coarser values than the table's.
  [[nodiscard]] const Dataset& data() const { return refiner_.data(); }
  /// What the blocks leave undecided: a sum over blocks, 0 for a pure one, that no refinement raises.
  [[nodiscard]] double loss(const Partition& mixedBlocks) const;
  [[nodiscard]] double fromLoss(double loss) const { return (loss - leastLoss_) / (mostLoss_ - leastLoss_); }
  [[nodiscard]] double ownShare(Index attribute) const { return ownShares_[attribute]; }

 private:
  MeasureSettings settings_;
  std::optional<Capacity> capacity_;
  Refiner refiner_;
  std::vector<double> ownShares_;
  double mostLoss_ = 0;
  double leastLoss_ = 0;
};

}  // namespace roughcut
