#include "core/measure/measure.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/base/error.hpp"
#include "core/measure/bins.hpp"
#include "core/measure/relevance.hpp"

namespace roughcut {
namespace {

/// Losses closer than this share of the greatest differ only by rounding.
constexpr double kRounding = 1e-12;
constexpr double kNearlyAll = 1 - std::numeric_limits<double>::epsilon() / 2;
constexpr std::size_t kQuickTries = 48;
/// After this many sets of one size, the greatest value among them tells what that size can do.
constexpr Index kTelling = 8;

[[noreturn]] void refuse(MeasureKind kind) {
  throw Error("no-dependency",
              kind == MeasureKind::dependency
                  ? "The conditions decide no row: each row has a twin with the same conditions and another "
                    "decision. Add a condition that tells such rows apart, or rank by the weighted average."
                  : "By this measure, the conditions tell nothing about the decision. Add a condition that "
                    "does, choose another measure, or rank by the weighted average.");
}

}  // namespace

Measure::Measure(const Dataset& data, MeasureSettings settings)
    : settings_(std::move(settings)),
      binnedTable_(settings_.kind == MeasureKind::information ? binnedTable(data) : nullptr),
      binned_(binnedTable_ ? std::make_unique<Dataset>(*binnedTable_) : nullptr),
      stack_(binned_ ? *binned_ : data, settings_.crisp()),
      valueSets_(stack_.refiner().data()),
      cache_(data.attributeCount()),
      prefix_(data.attributeCount()),
      order_(firstIndices(data.attributeCount())),
      seen_(order_.size() + 1),
      greatest_(seen_.size()) {
  data.requireRows();
  if (settings_.kind == MeasureKind::typed) {
    capacity_.emplace(data.attributeCount(), settings_.capacity);
  } else if (data.classCount() < 2) {
    throw Error(
        "one-class",
        "Every row has the same decision, so no condition can matter more than another. Add rows with "
        "another decision, or choose another decision column.");
  } else if (settings_.kind == MeasureKind::relevance) {
    shares_ = relevanceOf(data);
    if (std::ranges::max(shares_) == 0) refuse(settings_.kind);
  } else {
    mostLoss_ = loss(stack_.blocks({}));
    leastLoss_ = loss(stack_.blocks(order_));
    if (mostLoss_ - leastLoss_ <= kRounding * mostLoss_) refuse(settings_.kind);
  }
  learnSingles();
}

void Measure::learnSingles() {
  std::vector<double> agreement(order_.size());
  std::vector<Count> sizes;
  double variance = 0;
  for (const Index& attribute : order_) {
    const std::span<const Index> alone(&attribute, 1);
    singles_.push_back(compute(Bitset(order_.size(), alone), alone));
    sizes.assign(data().column(attribute).codeCount(), 0);
    for (const Index code : data().codes(attribute)) ++sizes[code];
    double& chance = agreement[attribute];
    for (const double size : sizes) chance += (size / data().size()) * (size / data().size());
    largeSize_ += chance;
    variance += chance * std::max(0.0, 1 - chance);
    chance *= 1 - singles_.back();
  }
  largeSize_ += 2 * std::sqrt(variance);
  std::ranges::sort(order_, [&](Index a, Index b) { return agreement[a] < agreement[b]; });
}

double Measure::loss(const Partition& mixedBlocks) const {
  if (settings_.crisp()) return stack_.refiner().total(mixedBlocks);
  const bool information = settings_.kind == MeasureKind::information;
  const Index* classes = data().classes().data();
  const Count* counts = data().counts().data();
  double sum = 0;
  for (Index at = 0; at < mixedBlocks.blockCount(); ++at) {
    const std::span<const Index> block = mixedBlocks.block(at);
    Count size = 0;
    Count majority = 0;
    double agreement = 0;
    for (auto item = block.begin(); item != block.end();) {
      Count run = 0;
      for (const Index label = classes[*item]; item != block.end() && classes[*item] == label; ++item)
        run += counts[*item];
      size += run;
      majority = std::max(majority, run);
      if (information) agreement += timesLog(run);
    }
    sum += information ? timesLog(size) - agreement
                       : std::min<double>(size, (size - majority) / (1 - settings_.precision));
  }
  return sum;
}

double Measure::fromLoss(double loss) const {
  if (loss - leastLoss_ <= kRounding * mostLoss_) return 0;
  return std::min(1.0, (loss - leastLoss_) / (mostLoss_ - leastLoss_));
}

double Measure::compute(const Bitset& set, std::span<const Index> chain) {
  double value = 0;
  if (typed()) {
    Bitset others = Bitset::full(order_.size());
    others -= set;
    value = 1 - listed(others);
  } else {
    const std::optional<Count> boundary = settings_.crisp() ? valueSets_.boundaryTotal(chain) : std::nullopt;
    value = 1 - fromLoss(boundary ? *boundary : loss(stack_.blocks(chain)));
  }
  cache_.add(set, value);
  ++seen_[chain.size()];
  greatest_[chain.size()] = std::max(greatest_[chain.size()], value);
  return value;
}

double Measure::joint(const Bitset& set, std::span<const Index> chain, double enough) {
  ClosePairs* pairs = static_cast<double>(chain.size()) > largeSize_ ? stack_.closePairs() : nullptr;
  if (pairs != nullptr && chain.size() >= pairs->reach()) return 1 - fromLoss(pairs->boundaryTotal(chain));
  double value = cache_.find(set);
  if (value != SetCache::kUnknown) return value;
  // A subset that is worth all there is gives the set's exact value.
  value = cache_.subsetAbove(set, std::min(enough, kNearlyAll), data().size());
  if (value != SetCache::kUnknown) return value;
  return enough >= 1 ? compute(set, chain) : witness(chain, enough);
}

/// The value of a short start of the chain that is above `enough`, as that will bound the most other sets, or
/// else of the whole chain.
double Measure::witness(std::span<const Index> chain, double enough) {
  std::ranges::fill(prefix_.words(), 0);
  double value = 0;
  for (std::size_t length = 1; length <= chain.size() && value <= enough; ++length) {
    prefix_.set(chain[length - 1]);
    if (length < chain.size() && seen_[length] >= kTelling && greatest_[length] <= enough) continue;
    value = cache_.find(prefix_);
    if (value == SetCache::kUnknown) value = compute(prefix_, chain.first(length));
  }
  if (value > enough) cache_.addWitness(prefix_, value);
  return value;
}

double Measure::knownJoint(const Bitset& set, double enough) {
  const double value = cache_.find(set);
  return value != SetCache::kUnknown ? value : std::max(0.0, cache_.subsetAbove(set, enough, kQuickTries));
}

double Measure::listed(const Bitset& attributes) const {
  if (capacity_) return (*capacity_)(attributes);
  double sum = 0;
  attributes.forEach([&](Index attribute) { sum += shares_[attribute]; });
  return sum > 1 - kRounding ? 1 : sum;
}

double Measure::operator()(const Bitset& attributes) {
  if (typed()) return listed(attributes);
  Indices others;
  for (const Index attribute : order_) {
    if (!attributes.test(attribute)) others.push_back(attribute);
  }
  return 1 - joint(Bitset(order_.size(), others), others);
}

}  // namespace roughcut
