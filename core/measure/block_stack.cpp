#include "core/measure/block_stack.hpp"

#include <algorithm>

namespace roughcut {
namespace {

// These affect only speed and memory.
/// The partitions that are kept along a list.
constexpr std::size_t kMaxSteps = 20;
/// More items than this are split into blocks of about the second size before they are sifted.
constexpr double kMaxUngrouped = 1U << 15U;
constexpr double kGroupSize = 1U << 13U;
/// With fewer attributes, the cache soon holds every set that the close pairs would answer for.
constexpr Index kMinAttributesForPairs = 24;

}  // namespace

BlockStack::BlockStack(const Dataset& data, bool boundaryOnly)
    : refiner_(data),
      sieve_(boundaryOnly ? std::make_unique<TwinSieve>(data) : nullptr),
      steps_{{0, refiner_.whole()}},
      itemsLeft_(data.attributeCount() + 1) {}

/// How many of the list's attributes are to form true blocks.
std::size_t BlockStack::groupingLength(std::span<const Index> list) const {
  if (!sieve_) return list.size();
  std::size_t length = 0;
  double size = refiner_.data().size();
  if (size <= kMaxUngrouped) return 0;
  while (length < list.size() && size > kGroupSize)
    size /= std::max<Index>(1, refiner_.data().column(list[length++]).valueCount);
  return length;
}

const Partition& BlockStack::blocks(std::span<const Index> list) {
  const auto shared = static_cast<std::size_t>(std::ranges::mismatch(list, list_).in1 - list.begin());
  while (steps_[top_].length > shared) --top_;
  list_.assign(list.begin(), list.end());
  const std::size_t grouped = groupingLength(list);
  // What two lists in a row have shared, the next is likely to share too.
  stepTo(list.first(std::min(shared, grouped)), false);
  stepTo(list.first(grouped), false);
  if (2 * itemsLeft_[shared] < steps_[top_].blocks.items.size()) stepTo(list.first(shared), true);
  stepTo(list, true);
  return steps_[top_].blocks;
}

void BlockStack::stepTo(std::span<const Index> list, bool sifted) {
  if (list.size() <= steps_[top_].length || steps_[top_].blocks.empty()) return;
  if (top_ + 1 == steps_.size()) steps_.emplace_back();
  const Step& from = steps_[top_];
  Step& step = steps_[top_ + 1];
  if (sifted) {
    work_ += static_cast<double>(from.blocks.items.size());
    sieve_->sift(from.blocks, list, step.blocks);
  } else {
    step.blocks = from.blocks;
    refiner_.refine(step.blocks, list.subspan(from.length));
  }
  step.length = list.size();
  itemsLeft_[step.length] = step.blocks.items.size();
  if (top_ < kMaxSteps)
    ++top_;
  else
    std::swap(steps_[top_], step);
}

ClosePairs* BlockStack::closePairs() {
  const Dataset& data = refiner_.data();
  if (!closePairs_ && data.attributeCount() >= kMinAttributesForPairs &&
      8 * work_ > static_cast<double>(data.size()) * data.size())
    closePairs_ = std::make_unique<ClosePairs>(data, sieve_->packed());
  return closePairs_.get();
}

}  // namespace roughcut
