#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/measure/block_stack.hpp"
#include "core/measure/capacity.hpp"
#include "core/measure/set_cache.hpp"
#include "core/measure/value_sets.hpp"

namespace roughcut {

enum class MeasureKind : std::uint8_t { dependency, information, precision, relevance, typed };

struct MeasureSettings {
  MeasureKind kind = MeasureKind::dependency;
  /// For `precision`: the share of a block that must agree.
  double precision = 0.8;
  /// For `typed`.
  std::vector<TypedValue> capacity;

  /// Whether μ is that of γ.
  [[nodiscard]] bool crisp() const {
    return kind == MeasureKind::dependency || (kind == MeasureKind::precision && precision == 1);
  }
  bool operator==(const MeasureSettings&) const = default;
};

/// μ, a monotone measure on sets of attributes, from 0 for none to 1 for all. Values are computed on demand
/// and cached. The dataset must outlive it.
///
/// Its dual, joint(B) = 1 − μ(A∖B), is what B tells on its own: for γ, that is γ(B) / γ(A).
class Measure {
 public:
  /// Throws the Error that says why μ does not exist for this table.
  Measure(const Dataset& data, MeasureSettings settings);

  double operator()(const Bitset& attributes);

  [[nodiscard]] const MeasureSettings& settings() const { return settings_; }
  /// Whether μ is given by a list of values rather than by partitions.
  [[nodiscard]] bool typed() const { return capacity_ || !shares_.empty(); }
  /// Each attribute's value when μ is additive; otherwise empty.
  [[nodiscard]] const std::vector<double>& shares() const { return shares_; }

  /// Takes a set both as bits and as a list; lists that start alike share their work. Where the value is
  /// above `enough`, the result may be any lower bound that is above `enough` too.
  double joint(const Bitset& set, std::span<const Index> chain, double enough = 1);
  /// A lower bound on joint(), from a quick look at the cache that ends once it is above `enough`.
  double knownJoint(const Bitset& set, double enough);
  /// joint() of one attribute.
  [[nodiscard]] double single(Index attribute) const { return singles_[attribute]; }
  /// All attributes, those that split the classes most first: the order in which chains cost least.
  [[nodiscard]] const Indices& order() const { return order_; }

  // For callers that walk the partitions themselves. Unless the measure is typed,
  // μ(B) = fromLoss(loss(mixed blocks of data() under A∖B)).

  /// The items whose partitions give μ. They may have coarser values than the table's.
  [[nodiscard]] const Dataset& data() const { return stack_.refiner().data(); }
  /// What the blocks leave undecided: a sum over blocks, 0 for a pure one, that no refinement raises.
  [[nodiscard]] double loss(const Partition& mixedBlocks) const;
  [[nodiscard]] double fromLoss(double loss) const;

 private:
  void learnSingles();
  [[nodiscard]] double listed(const Bitset& attributes) const;
  double witness(std::span<const Index> chain, double enough);
  double compute(const Bitset& set, std::span<const Index> chain);

  MeasureSettings settings_;
  std::optional<Capacity> capacity_;
  std::vector<double> shares_;
  std::unique_ptr<Table> binnedTable_;
  std::unique_ptr<Dataset> binned_;
  BlockStack stack_;
  ValueSets valueSets_;
  SetCache cache_;
  Bitset prefix_;
  double mostLoss_ = 0;
  double leastLoss_ = 0;
  std::vector<double> singles_;
  Indices order_;
  /// Few pairs of items agree on as many attributes.
  double largeSize_ = 0;
  /// By the size of a set: how many were computed, and the greatest joint() among them.
  Indices seen_;
  std::vector<double> greatest_;
};

}  // namespace roughcut
