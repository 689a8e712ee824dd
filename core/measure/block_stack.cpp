#include "core/measure/block_stack.hpp"

#include <algorithm>

namespace roughcut {
namespace {

constexpr std::size_t kMostSteps = 20;

}  // namespace

const Partition& BlockStack::blocks(std::span<const Index> chain) {
  const auto shared = static_cast<std::size_t>(std::ranges::mismatch(chain, chain_).in1 - chain.begin());
  while (steps_[top_].length > shared) --top_;
  chain_.assign(chain.begin(), chain.end());
  // What two lists in a row have shared, the next is likely to share too.
  stepTo(chain.first(shared));
  stepTo(chain);
  return steps_[top_].blocks;
}

void BlockStack::stepTo(std::span<const Index> chain) {
  const std::span<const Index> added = chain.subspan(steps_[top_].length);
  if (added.empty() || steps_[top_].blocks.empty()) return;
  const std::size_t next = std::min(top_ + 1, kMostSteps);
  if (next == steps_.size()) steps_.emplace_back();
  Step& step = steps_[next];
  const std::size_t from = top_;
  // Should memory run out below, the stack must not name the half-made step.
  top_ = next - 1;
  if (next != from) step.blocks = steps_[from].blocks;
  refiner_.refine(step.blocks, added);
  step.length = chain.size();
  top_ = next;
}

}  // namespace roughcut
