#include "core/measure/block_stack.hpp"

#include <algorithm>

namespace roughcut {
namespace {

constexpr std::size_t kMostSteps = 20;
/// More items than this are split into blocks of about the second size before they are sifted.
constexpr double kMostUngrouped = 1U << 15U;
constexpr double kGroupSize = 1U << 13U;
/// With fewer attributes, the cache soon holds every set that the close pairs would answer for.
constexpr Index kFewestForPairs = 24;

}  // namespace

BlockStack::BlockStack(const Dataset& data, bool boundaryOnly)
    : refiner_(data),
      sieve_(boundaryOnly ? std::make_unique<TwinSieve>(data) : nullptr),
      steps_{{0, refiner_.whole()}},
      itemsLeft_(data.attributeCount() + 1) {}

/// How many of the chain's attributes are to form true blocks.
std::size_t BlockStack::groupingLength(std::span<const Index> chain) const {
  if (!sieve_) return chain.size();
  std::size_t length = 0;
  double size = refiner_.data().size();
  if (size <= kMostUngrouped) return 0;
  while (length < chain.size() && size > kGroupSize)
    size /= std::max<Index>(1, refiner_.data().column(chain[length++]).valueCount);
  return length;
}

const Partition& BlockStack::blocks(std::span<const Index> chain) {
  const auto shared = static_cast<std::size_t>(std::ranges::mismatch(chain, chain_).in1 - chain.begin());
  while (steps_[top_].length > shared) --top_;
  chain_.assign(chain.begin(), chain.end());
  const std::size_t grouped = groupingLength(chain);
  // What two lists in a row have shared, the next is likely to share too.
  stepTo(chain.first(std::min(shared, grouped)), false);
  stepTo(chain.first(grouped), false);
  if (2 * itemsLeft_[shared] < steps_[top_].blocks.items.size()) stepTo(chain.first(shared), true);
  stepTo(chain, true);
  return steps_[top_].blocks;
}

void BlockStack::stepTo(std::span<const Index> chain, bool sifted) {
  if (chain.size() <= steps_[top_].length || steps_[top_].blocks.empty()) return;
  if (top_ + 1 == steps_.size()) steps_.emplace_back();
  const Step& from = steps_[top_];
  Step& step = steps_[top_ + 1];
  if (gatheredStep_ > top_ || top_ == kMostSteps) gatheredStep_ = 0;
  if (sifted) {
    work_ += static_cast<double>(from.blocks.items.size());
    sieve_->sift(from.blocks, gatheredAtTop(), chain, step.blocks);
  } else {
    step.blocks = from.blocks;
    refiner_.refine(step.blocks, chain.subspan(from.length));
  }
  step.length = chain.size();
  step.grouped = !sifted;
  itemsLeft_[step.length] = step.blocks.items.size();
  if (top_ < kMostSteps)
    ++top_;
  else
    std::swap(steps_[top_], step);
}

std::span<const Word> BlockStack::gatheredAtTop() {
  if (!steps_[top_].grouped || top_ == kMostSteps) return {};
  if (gatheredStep_ != top_) {
    gatheredStep_ = 0;
    sieve_->packed().gather(steps_[top_].blocks.items, gathered_);
    gatheredStep_ = top_;
  }
  return gathered_;
}

ClosePairs* BlockStack::closePairs() {
  const Dataset& data = refiner_.data();
  if (!closePairs_ && data.attributeCount() >= kFewestForPairs &&
      8 * work_ > static_cast<double>(data.size()) * data.size())
    closePairs_ = std::make_unique<ClosePairs>(data, sieve_->packed());
  return closePairs_.get();
}

}  // namespace roughcut
