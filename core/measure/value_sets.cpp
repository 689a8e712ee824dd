#include "core/measure/value_sets.hpp"

#include <bit>

namespace roughcut {
namespace {

constexpr std::size_t kMaxBlocks = 256;
constexpr std::size_t kMaxAttributes = 12;
/// Up to here, an attribute's sets take no more room than its codes.
constexpr Index kMaxCodes = 32;

}  // namespace

ValueSets::ValueSets(const Dataset& data)
    : data_(&data),
      sets_(data.attributeCount()),
      blocks_(kMaxAttributes + 1, Bitset(data.size())),
      boundary_(data.size()) {}

const std::vector<Bitset>& ValueSets::setsOf(Index attribute) {
  if (sets_[attribute].empty()) {
    std::vector<Bitset> sets(data_->column(attribute).codeCount(), Bitset(data_->size()));
    const std::span<const Index> codes = data_->codes(attribute);
    for (Index item = 0; item < codes.size(); ++item) sets[codes[item]].set(item);
    std::erase_if(sets, [](const Bitset& set) { return set.none(); });
    sets_[attribute] = std::move(sets);
  }
  return sets_[attribute];
}

std::optional<Count> ValueSets::boundaryTotal(std::span<const Index> attributes) {
  if (attributes.size() > kMaxAttributes) return {};
  std::size_t blocks = 1;
  for (const Index attribute : attributes) {
    if (data_->column(attribute).codeCount() > kMaxCodes) return {};
    blocks *= setsOf(attribute).size();
    if (blocks > kMaxBlocks) return {};
  }
  std::ranges::fill(boundary_.words(), 0);
  blocks_[attributes.size()] = Bitset::full(data_->size());
  addBoundary(attributes, 0, boundary_.words().size());
  return data_->total(boundary_);
}

/// The block at hand lies within the words [begin, end). As classes lie in runs, it is pure when its first
/// and last items agree.
void ValueSets::addBoundary(std::span<const Index> attributes, std::size_t begin, std::size_t end) {
  const Word* block = blocks_[attributes.size()].words().data();
  while (begin < end && block[begin] == 0) ++begin;
  if (begin == end) return;
  while (block[end - 1] == 0) --end;
  const std::size_t first = begin * kWordBits + std::countr_zero(block[begin]);
  const std::size_t last = end * kWordBits - 1 - std::countl_zero(block[end - 1]);
  if (data_->classes()[first] == data_->classes()[last]) return;
  if (attributes.empty()) {
    Word* boundary = boundary_.words().data();
    for (std::size_t at = begin; at < end; ++at) boundary[at] |= block[at];
    return;
  }
  Word* part = blocks_[attributes.size() - 1].words().data();
  for (const Bitset& set : sets_[attributes.front()]) {
    const Word* value = set.words().data();
    for (std::size_t at = begin; at < end; ++at) part[at] = block[at] & value[at];
    addBoundary(attributes.subspan(1), begin, end);
  }
}

}  // namespace roughcut
