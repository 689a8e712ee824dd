#include "core/importance/importance.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "core/base/random.hpp"
#include "core/measure/partition_measure.hpp"

namespace roughcut {
namespace {

constexpr Index kMaxExact = 16;
constexpr Index kMaxListed = 10;
constexpr Index kMaxPaired = 100;
/// In items refined.
constexpr double kMaxExactSteps = 2e9;
constexpr Index kCostProbes = 32;

/// Visits every set of attributes, refining each from the set without its last attribute.
class SubsetWalk {
 public:
  explicit SubsetWalk(const PartitionMeasure& measure)
      : measure_(&measure),
        refiner_(measure.data()),
        count_(measure.data().attributeCount()),
        blocks_(count_ + 1) {
    // A set costs as much as its parent has items left, so the attributes that split finest come first.
    blocks_[0] = refiner_.whole();
    std::vector<std::uint64_t> keys;
    for (Index attribute = 0; attribute < count_; ++attribute) {
      refiner_.refine(blocks_[0], attribute, blocks_[1]);
      double pairs = 0;
      for (Index at = 0; at < blocks_[1].blockCount(); ++at)
        pairs += static_cast<double>(blocks_[1].block(at).size()) *
                 static_cast<double>(blocks_[1].block(at).size());
      keys.push_back(static_cast<std::uint64_t>(pairs) * kMaxExact + attribute);
    }
    std::sort(keys.begin(), keys.end());
    for (const std::uint64_t key : keys) order_.push_back(key % kMaxExact);
  }

  /// The number of items that the walk will refine, judged from a few random sets.
  double cost() {
    Random random(1);
    double items = 0;
    for (Index probe = 0; probe < kCostProbes; ++probe) {
      Indices parent;
      for (const Index attribute : order_) {
        if (random.below(2) == 0) parent.push_back(attribute);
      }
      if (!parent.empty()) parent.pop_back();
      items += static_cast<double>(refiner_.blocks(parent).items.size());
    }
    return items / kCostProbes * (1U << count_);
  }

  /// μ of each set, by its bits.
  std::vector<double> measures(Progress progress) {
    progress_ = progress;
    values_.assign(std::size_t{1} << count_, 0);
    visit(static_cast<Index>(values_.size() - 1), 0, 0);
    return std::move(values_);
  }

 private:
  /// blocks_[depth] is the partition by the attributes outside `set`.
  void visit(Index set, Index next, Index depth) {
    values_[set] = measure_->valueOf(blocks_[depth]);
    if (++visited_ % 256 == 0) progress_.report(visited_, values_.size());
    // With nothing left to lose, μ is 0 here and on every smaller set.
    if (values_[set] == 0) return;
    for (Index at = next; at < count_; ++at) {
      refiner_.refine(blocks_[depth], order_[at], blocks_[depth + 1]);
      visit(set ^ (1U << order_[at]), at + 1, depth + 1);
    }
  }

  const PartitionMeasure* measure_;
  Refiner refiner_;
  Index count_;
  Indices order_;
  std::vector<Partition> blocks_;
  std::vector<double> values_;
  Progress progress_;
  Index visited_ = 0;
};

std::vector<double> everyValue(Measure& measure) {
  const Index count = measure.attributeCount();
  std::vector<double> values(std::size_t{1} << count);
  Bitset attributes(count);
  for (Index set = 0; set < values.size(); ++set) {
    attributes.words()[0] = set;
    values[set] = measure(attributes);
  }
  return values;
}

/// The mean of `gain` over the sets of `count` attributes that avoid `fixed`, with every size counting alike.
template <class Gain>
double meanGain(Index count, Index fixed, Gain gain) {
  const Index free = count - static_cast<Index>(std::popcount(fixed));
  std::vector<double> sums(free + 1);
  for (Index set = 0; set < 1U << count; ++set) {
    if ((set & fixed) == 0) sums[std::popcount(set)] += gain(set);
  }
  double mean = 0;
  double setCount = 1;
  for (Index size = 0; size <= free; ++size) {
    mean += sums[size] / setCount;
    setCount = setCount * (free - size) / (size + 1);
  }
  return mean / (free + 1);
}

/// Takes what only rounding has left of 0 as 0, so that no sign is read into it.
double settled(double value) { return std::abs(value) < 1e-12 ? 0 : value; }

Importance fromMeasures(std::vector<double> mu, Index count) {
  Importance result;
  result.errors.assign(count, 0);
  for (Index first = 0; first < count; ++first) {
    const Index a = 1U << first;
    result.shapley.push_back(
        std::max(0.0, meanGain(count, a, [&](Index set) { return mu[set | a] - mu[set]; })));
    for (Index second = first + 1; second < count; ++second) {
      const Index b = 1U << second;
      const auto gain = [&](Index set) { return (mu[set | a | b] - mu[set | a]) - (mu[set | b] - mu[set]); };
      result.interactions.push_back({first, second, settled(meanGain(count, a | b, gain))});
    }
  }
  if (count > kMaxListed) return result;
  result.measures = mu;
  for (Index bit = 1; bit < mu.size(); bit <<= 1U) {
    for (Index set = bit; set < mu.size(); set = (set + 1) | bit) mu[set] = settled(mu[set] - mu[set ^ bit]);
  }
  result.mobius = std::move(mu);
  return result;
}

/// Under an additive measure each attribute is worth its own weight, and none interact.
Importance fromWeights(std::span<const double> weights) {
  Importance result;
  result.shapley.assign(weights.begin(), weights.end());
  result.errors.assign(weights.size(), 0);
  const Indices paired = attributesToPair(result.shapley);
  for (auto first = paired.begin(); first != paired.end(); ++first) {
    for (auto second = first + 1; second != paired.end(); ++second)
      result.interactions.push_back({*first, *second});
  }
  return result;
}

}  // namespace

Indices attributesToPair(const std::vector<double>& shapley) {
  Indices paired;
  for (Index attribute = 0; attribute < shapley.size(); ++attribute) {
    Index ahead = 0;
    for (Index other = 0; other < shapley.size(); ++other)
      ahead += std::pair(shapley[other], attribute) > std::pair(shapley[attribute], other) ? 1 : 0;
    if (ahead < kMaxPaired) paired.push_back(attribute);
  }
  return paired;
}

Importance importanceOf(Measure& measure, std::uint32_t seed, Progress progress) {
  const Index count = measure.attributeCount();
  if (count > kMaxListed && !measure.weights().empty()) return fromWeights(measure.weights());
  if (count > kMaxExact) return sampleImportance(measure, seed, progress);
  const auto* partitions = dynamic_cast<const PartitionMeasure*>(&measure);
  if (partitions == nullptr) return fromMeasures(everyValue(measure), count);
  SubsetWalk walk(*partitions);
  if (count > kMaxListed && walk.cost() > kMaxExactSteps) return sampleImportance(measure, seed, progress);
  return fromMeasures(walk.measures(progress), count);
}

}  // namespace roughcut
