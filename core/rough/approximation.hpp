#pragma once

// Indiscernibility and approximations (Pawlak, "Rough sets", 1982), and the discernibility matrix (Skowron
// and Rauszer, 1992).

#include <span>
#include <vector>

#include "core/rough/partition.hpp"

namespace roughcut {

/// Items surely under a concept, and items that share a block with both kinds.
struct Approximation {
  Bitset lower;
  Bitset boundary;
  /// Lower over upper, by counts. An empty concept is exact, so it has 1.
  double accuracy = 1;
};

/// Approximates the `members`, which must be whole classes, given the mixed blocks of some attributes.
Approximation approximate(const Dataset& data, const Partition& mixedBlocks, const Bitset& members);

/// Rows that agree on the chosen attributes.
struct Block {
  /// One for each chosen attribute.
  Indices codes;
  Indices rows;
  /// The block's decisions in the tree's order, and the sum of the counts of each.
  Indices concepts;
  std::vector<Count> counts;
};

/// The `limit` largest blocks of a partition by `attributes`. Of equal ones, that with the first row leads.
std::vector<Block> largestBlocks(const Dataset& data, const Partition& partition,
                                 std::span<const Index> attributes, Index limit);

/// The blocks that hold one row of count 1. Such a row is settled whatever its decision.
Count singletonCount(const Dataset& data, const Partition& partition);

/// Two rows with different decisions, and the attributes on which they differ.
struct RowPair {
  Index first = 0;
  Index second = 0;
  Indices attributes;
  /// Whether both rows lie outside the positive region. A reduct need not tell such rows apart.
  bool inConflict = false;
};

/// Every such pair, given the mixed blocks of the attributes. It suits small tables only.
std::vector<RowPair> discernibility(const Dataset& data, const Partition& mixedBlocks,
                                    std::span<const Index> attributes);

}  // namespace roughcut
