#pragma once

#include <optional>
#include <vector>

#include "core/base/work.hpp"
#include "core/rules/item_set.hpp"
#include "core/rules/target.hpp"

namespace roughcut {

/// Grows one good rule around an item, greedily. Its rules give the exact search its first bounds, and stand
/// where the budget ends that search.
class Grower {
 public:
  explicit Grower(const Target& target);

  /// An accurate rule that the item meets, or none if the greedy path reaches none with enough support.
  std::optional<Indices> grow(Index item, Budget& budget);

 private:
  struct Split {
    Count inside = kNone;
    Count outside = 0;
  };
  Split splitOf(Index id, bool first, Budget& budget);

  const Target& target_;
  ItemSet allPositives_;
  ItemSet allNegatives_;
  /// Each literal's counts on the whole table, once known.
  std::vector<Split> firstSplits_;
  ItemSet positives_;
  ItemSet negatives_;
  std::vector<Chain> chains_;
};

}  // namespace roughcut
