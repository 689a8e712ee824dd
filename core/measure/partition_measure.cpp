#include "core/measure/partition_measure.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/error.hpp"
#include "core/base/sort.hpp"
#include "core/measure/bins.hpp"
#include "core/measure/relevance.hpp"

namespace roughcut {
namespace {

/// Losses closer than this share of the greatest differ only by rounding.
constexpr double kRounding = 1e-12;
constexpr double kNearlyAll = 1 - std::numeric_limits<double>::epsilon() / 2;

// These affect only speed.
/// The witnesses that knownDual() tries.
constexpr std::size_t kQuickTries = 48;
/// When this many sets of one size were all too weak for a witness, no more of that size are tried.
constexpr Index kSetsToJudgeSize = 8;

}  // namespace

PartitionMeasure::PartitionMeasure(const Dataset& data, const MeasureSettings& settings)
    : Measure(data.attributeCount()),
      information_(settings.kind == MeasureKind::information),
      precision_(settings.kind == MeasureKind::precision ? settings.precision : 1),
      crisp_(!information_ && precision_ == 1),
      binnedTable_(information_ ? binnedTable(data) : nullptr),
      binned_(binnedTable_ ? std::make_unique<Dataset>(*binnedTable_) : nullptr),
      stack_(binned_ ? *binned_ : data, crisp_),
      valueSets_(stack_.refiner().data()),
      cache_(data.attributeCount()),
      prefix_(data.attributeCount()),
      maxLoss_(loss(stack_.blocks({}))),
      minLoss_(loss(stack_.blocks(order_))),
      computedCounts_(order_.size() + 1),
      maxValues_(computedCounts_.size()) {
  if (maxLoss_ - minLoss_ <= kRounding * maxLoss_) {
    throw Error(
        "no-dependency",
        settings.kind == MeasureKind::dependency
            ? "The conditions decide no row: each row has a twin with the same conditions and another "
              "decision. Add a condition that tells such rows apart, or fit the ranking to the table "
              "(tune: true)."
            : "By this measure, the conditions tell nothing about the decision. Add a condition that "
              "does, choose another measure, or fit the ranking to the table (tune: true).");
  }
  orderAttributes();
}

/// Those that leave the fewest pairs of items undecided come first.
void PartitionMeasure::orderAttributes() {
  std::vector<double> agreement(order_.size());
  std::vector<Count> sizes;
  double variance = 0;
  for (const Index& attribute : order_) {
    const std::span<const Index> alone(&attribute, 1);
    const double value = compute(Bitset(order_.size(), alone), alone);
    sizes.assign(data().column(attribute).codeCount(), 0);
    for (const Index code : data().codes(attribute)) ++sizes[code];
    // That two random items agree on it; and in the end, that they do and are left undecided.
    double& chance = agreement[attribute];
    for (const double size : sizes) chance += (size / data().size()) * (size / data().size());
    usualAgreement_ += chance;
    variance += chance * std::max(0.0, 1 - chance);
    chance *= 1 - value;
  }
  usualAgreement_ += 2 * std::sqrt(variance);
  stableSortBy(order_, [&](Index attribute) { return agreement[attribute]; });
}

/// A block of n rows, of which m are outside its greatest class, loses n in the paper; n times its entropy by
/// information; and min(n, m / (1 − precision)) by variable precision. Its items come sorted by class.
double PartitionMeasure::loss(const Partition& mixedBlocks) const {
  if (crisp_) return stack_.refiner().total(mixedBlocks);
  const Index* classes = data().classes().data();
  const Count* counts = data().counts().data();
  double sum = 0;
  for (Index at = 0; at < mixedBlocks.blockCount(); ++at) {
    const std::span<const Index> block = mixedBlocks.block(at);
    Count size = 0;
    Count majority = 0;
    double classTerms = 0;
    for (auto item = block.begin(); item != block.end();) {
      Count run = 0;
      for (const Index label = classes[*item]; item != block.end() && classes[*item] == label; ++item)
        run += counts[*item];
      size += run;
      majority = std::max(majority, run);
      if (information_) classTerms += timesLog(run);
    }
    sum += information_ ? timesLog(size) - classTerms
                        : std::min<double>(size, (size - majority) / (1 - precision_));
  }
  return sum;
}

double PartitionMeasure::fromLoss(double loss) const {
  if (loss - minLoss_ <= kRounding * maxLoss_) return 0;
  return std::min(1.0, (loss - minLoss_) / (maxLoss_ - minLoss_));
}

double PartitionMeasure::compute(const Bitset& set, std::span<const Index> list) {
  const std::optional<Count> boundary = crisp_ ? valueSets_.boundaryTotal(list) : std::nullopt;
  const double value = 1 - fromLoss(boundary ? *boundary : loss(stack_.blocks(list)));
  cache_.add(set, value);
  ++computedCounts_[list.size()];
  maxValues_[list.size()] = std::max(maxValues_[list.size()], value);
  return value;
}

double PartitionMeasure::dual(const Bitset& set, std::span<const Index> list, double enough) {
  ClosePairs* pairs = static_cast<double>(list.size()) > usualAgreement_ ? stack_.closePairs() : nullptr;
  if (pairs != nullptr && list.size() >= pairs->reach()) return 1 - fromLoss(pairs->boundaryTotal(list));
  double value = cache_.find(set);
  if (value != SetCache::kUnknown) return value;
  // A subset that is worth all there is gives the set's exact value.
  value = cache_.subsetAbove(set, std::min(enough, kNearlyAll), data().size());
  if (value != SetCache::kUnknown) return value;
  return enough >= 1 ? compute(set, list) : findWitness(list, enough);
}

/// The value of a short start of the list that is above `enough`, as that will bound the most other sets, or
/// else of the whole list.
double PartitionMeasure::findWitness(std::span<const Index> list, double enough) {
  std::ranges::fill(prefix_.words(), 0);
  double value = 0;
  for (std::size_t length = 1; length <= list.size() && value <= enough; ++length) {
    prefix_.set(list[length - 1]);
    if (length < list.size() && computedCounts_[length] >= kSetsToJudgeSize && maxValues_[length] <= enough)
      continue;
    value = cache_.find(prefix_);
    if (value == SetCache::kUnknown) value = compute(prefix_, list.first(length));
  }
  if (value > enough) cache_.addWitness(prefix_, value);
  return value;
}

double PartitionMeasure::knownDual(const Bitset& set, double enough) {
  const double value = cache_.find(set);
  return value != SetCache::kUnknown ? value : std::max(0.0, cache_.subsetAbove(set, enough, kQuickTries));
}

double PartitionMeasure::operator()(const Bitset& attributes) {
  Indices others;
  for (const Index attribute : order_) {
    if (!attributes.test(attribute)) others.push_back(attribute);
  }
  return 1 - dual(Bitset(order_.size(), others), others, 1);
}

}  // namespace roughcut
