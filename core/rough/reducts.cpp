#include "core/rough/reducts.hpp"

#include <algorithm>
#include <utility>

namespace roughcut {
namespace {

/// A failed check compares this many pairs.
constexpr Index kPairsCompared = 64;

/// Each item's class, or one shared label outside the positive region: those items need not be told apart.
Indices reductLabels(const Dataset& data) {
  const Partition conflicts = Refiner(data).blocks(firstIndices(data.attributeCount()));
  if (conflicts.empty()) return {};
  Indices labels(data.classes().begin(), data.classes().end());
  for (const Index item : conflicts.items) labels[item] = data.classCount();
  return labels;
}

/// What an attribute is measured against: all the others, or only those that have not been dropped.
enum class Others : std::uint8_t { all, kept };

/// Appends the attributes without which the others leave some of `blocks` mixed; the last is judged first.
/// Halving takes m log m refinements for m attributes, where leaving each out in turn would take m².
void collectNeeded(Refiner& refiner, const Partition& blocks, std::span<const Index> attributes,
                   Others others, Indices& needed) {
  if (blocks.empty() || attributes.empty()) return;
  if (attributes.size() == 1) {
    needed.push_back(attributes.front());
    return;
  }
  const auto front = attributes.first(attributes.size() / 2);
  const auto back = attributes.subspan(front.size());
  const std::size_t before = needed.size();
  Partition rest = blocks;
  refiner.refine(rest, front);
  collectNeeded(refiner, rest, back, others, needed);
  rest = blocks;
  refiner.refine(rest, others == Others::all ? back : std::span<const Index>(needed).subspan(before));
  collectNeeded(refiner, rest, front, others, needed);
}

/// The number of pairs of items that share a block and differ in label.
std::uint64_t pairsLeft(const Partition& blocks, std::span<const Index> labels) {
  std::uint64_t pairs = 0;
  for (Index index = 0; index < blocks.blockCount(); ++index) {
    const auto block = blocks.block(index);
    for (Index at = 1, runStart = 0; at < block.size(); ++at) {
      if (labels[block[at]] != labels[block[at - 1]]) runStart = at;
      pairs += runStart;
    }
  }
  return pairs;
}

}  // namespace

Reducer::Reducer(const Dataset& data)
    : refiner_(data, reductLabels(data)), blocks_(data.attributeCount() + 1) {
  collectNeeded(refiner_, refiner_.whole(), firstIndices(data.attributeCount()), Others::all, core_);
  std::ranges::reverse(core_);
  blocks_.front() = refiner_.blocks(core_);
}

Indices Reducer::greedy(Progress progress) {
  Indices candidates = firstIndices(refiner_.data().attributeCount());
  const Partition& coreBlocks = blocks_.front();
  Indices added;
  Partition blocks = coreBlocks;
  Partition trial;
  Partition best;
  while (!blocks.empty()) {
    progress.report(coreBlocks.items.size() - blocks.items.size(), coreBlocks.items.size());
    const std::uint64_t before = pairsLeft(blocks, refiner_.labels());
    std::uint64_t fewest = before;
    Indices useful;
    added.push_back(kNone);
    for (const Index attribute : candidates) {
      refiner_.refine(blocks, attribute, trial);
      const std::uint64_t left = pairsLeft(trial, refiner_.labels());
      if (left < before) useful.push_back(attribute);
      if (left >= fewest) continue;
      fewest = left;
      added.back() = attribute;
      std::swap(best, trial);
      if (left == 0) break;
    }
    candidates = std::move(useful);
    std::swap(blocks, best);
  }
  Indices reduct = core_;
  collectNeeded(refiner_, coreBlocks, added, Others::kept, reduct);
  std::sort(reduct.begin(), reduct.end());
  return reduct;
}

std::vector<Bitset> Reducer::missedBy(std::span<const Index> chosen, std::size_t& steps) {
  checked_.erase(std::ranges::mismatch(checked_, chosen).in1, checked_.end());
  for (std::size_t depth = checked_.size(); depth < chosen.size(); ++depth) {
    steps += blocks_[depth].items.size();
    refiner_.refine(blocks_[depth], chosen[depth], blocks_[depth + 1]);
    checked_.push_back(chosen[depth]);
  }
  const Partition& blocks = blocks_[chosen.size()];
  const Index pairCount = std::min(blocks.blockCount(), kPairsCompared);
  steps += std::size_t{pairCount} * attributeCount();
  std::vector<Bitset> differences(pairCount, Bitset(attributeCount()));
  for (Index pair = 0; pair < pairCount; ++pair) {
    const auto block = blocks.block(pair * (blocks.blockCount() / pairCount));
    for (Index attribute = 0; attribute < attributeCount(); ++attribute) {
      const auto codes = refiner_.data().codes(attribute);
      if (codes[block.front()] != codes[block.back()]) differences[pair].set(attribute);
    }
  }
  return differences;
}

}  // namespace roughcut
