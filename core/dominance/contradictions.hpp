#pragma once

#include <vector>

#include "core/base/work.hpp"
#include "core/dominance/preference.hpp"

namespace roughcut {

/// Two items of which the `better` dominates the `worse`, and yet has a lower grade.
struct Contradiction {
  Index better = 0;
  Index worse = 0;
};

/// An item, and the contradicting pairs of rows that go when it is removed after those before it.
struct Removal {
  Index item = 0;
  double pairs = 0;
};

struct Contradictions {
  /// Pairs of rows: a pair of items counts as the product of their counts.
  double pairCount = 0;
  /// The sum of the counts of the items that are in some pair.
  Count involved = 0;
  /// Each is the item whose rows are in most of the pairs that are left. This is the greedy vertex cover.
  std::vector<Removal> removals;
  /// The pairs of the first removal, then those of the second, and so on.
  std::vector<Contradiction> pairs;
};

/// Lists up to `limit` removals, and as many pairs.
Contradictions findContradictions(const Preferences& preferences, Index limit, Progress progress = {});

}  // namespace roughcut
