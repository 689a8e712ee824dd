#include "core/rough/approximation.hpp"

#include <algorithm>
#include <utility>

namespace roughcut {
namespace {

Block describe(const Dataset& data, std::span<const Index> items, std::span<const Index> attributes) {
  Block block;
  for (const Index attribute : attributes) block.codes.push_back(data.codes(attribute)[items.front()]);
  for (const Index item : items) {
    if (block.concepts.empty() || block.concepts.back() != data.conceptOf(item)) {
      block.concepts.push_back(data.conceptOf(item));
      block.counts.push_back(0);
    }
    block.counts.back() += data.counts()[item];
    for (const Index row : data.rowsOf(item)) block.rows.push_back(row);
  }
  std::sort(block.rows.begin(), block.rows.end());
  return block;
}

}  // namespace

Approximation approximate(const Dataset& data, const Partition& mixedBlocks, const Bitset& members) {
  Approximation result{members, Bitset(data.size())};
  const auto isMember = [&](Index item) { return members.test(item); };
  for (Index index = 0; index < mixedBlocks.blockCount(); ++index) {
    const auto block = mixedBlocks.block(index);
    if (std::ranges::none_of(block, isMember) || std::ranges::all_of(block, isMember)) continue;
    for (const Index item : block) result.boundary.set(item);
  }
  result.lower -= result.boundary;
  const double lower = data.total(result.lower);
  if (!result.boundary.none()) result.accuracy = lower / (lower + data.total(result.boundary));
  return result;
}

std::vector<Block> largestBlocks(const Dataset& data, const Partition& partition,
                                 std::span<const Index> attributes, Index limit) {
  // A key holds the count of the rows outside the block, and then the block's first row.
  std::vector<std::uint64_t> keys;
  Indices blockAtRow(data.table().rowCount());
  for (Index index = 0; index < partition.blockCount(); ++index) {
    Count outside = data.total();
    Index firstRow = kNone;
    for (const Index item : partition.block(index)) {
      outside -= data.counts()[item];
      firstRow = std::min(firstRow, data.rowsOf(item).front());
    }
    blockAtRow[firstRow] = index;
    keys.push_back(std::uint64_t{outside} << 32U | firstRow);
  }
  std::sort(keys.begin(), keys.end());
  std::vector<Block> blocks(std::min(limit, partition.blockCount()));
  for (Index at = 0; at < blocks.size(); ++at)
    blocks[at] = describe(data, partition.block(blockAtRow[static_cast<Index>(keys[at])]), attributes);
  return blocks;
}

Count singletonCount(const Dataset& data, const Partition& partition) {
  Count count = 0;
  for (Index index = 0; index < partition.blockCount(); ++index) {
    const auto block = partition.block(index);
    if (block.size() == 1 && data.counts()[block.front()] == 1) ++count;
  }
  return count;
}

std::vector<RowPair> discernibility(const Dataset& data, const Partition& mixedBlocks,
                                    std::span<const Index> attributes) {
  const Bitset boundary(data.size(), mixedBlocks.items);
  const Indices rows = data.rowsOf(Bitset::full(data.size()));
  std::vector<RowPair> pairs;
  for (auto first = rows.begin(); first != rows.end(); ++first) {
    for (auto second = first + 1; second != rows.end(); ++second) {
      const Index one = data.itemOf(*first);
      const Index other = data.itemOf(*second);
      // A settled row must also be told from a row of its own decision that is in a conflict. The conflict's
      // other rows have the same values, so their cells say that already.
      if (data.classes()[one] == data.classes()[other]) continue;
      RowPair pair{*first, *second, {}, boundary.test(one) && boundary.test(other)};
      for (const Index attribute : attributes) {
        if (data.codes(attribute)[one] != data.codes(attribute)[other]) pair.attributes.push_back(attribute);
      }
      pairs.push_back(std::move(pair));
    }
  }
  return pairs;
}

}  // namespace roughcut
