#pragma once

// Choosing among one concept's rules, which come best first.

#include <algorithm>
#include <vector>

#include "core/rules/target.hpp"

namespace roughcut {

/// Which rules to keep.
struct RuleSieve {
  /// May be above the miner's own, so that one miner serves several thresholds.
  Count minSupport = 1;
  /// From 1, rules are picked greedily, and each must cover this many rows that the earlier picks do not.
  Count minGain = 0;

  [[nodiscard]] Count leastSupport() const { return std::max(minSupport, minGain); }
  bool operator==(const RuleSieve&) const = default;
};

/// Some rules, in their given order, and those of the wanted items that meet one.
struct Cover {
  std::vector<MinedRule> rules;
  Bitset items;
};

/// The rules that the sieve keeps.
Cover sift(Literals& literals, const std::vector<MinedRule>& rules, RuleSieve sieve, const Bitset& items);

/// As sift, but without the rules that are no item's best.
Cover coverWith(Literals& literals, const std::vector<MinedRule>& rules, RuleSieve sieve,
                const Bitset& items);

}  // namespace roughcut
