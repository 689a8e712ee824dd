#pragma once

#include "core/list/draft.hpp"

namespace roughcut::list {

/// How one run of the search goes.
struct Schedule {
  /// The budget, in words of rows that are read.
  double steps = 0;
  /// The most proposals, in a unit that grows with the list: see kSweeps.
  double sweeps = 0;
  /// The temperature at the start, in nats.
  double heat = 0;
  /// The most rules before the last.
  Index maxRules = kNone;
  /// This many pinned rules lead the list, and nothing may go before them.
  Index leading = 0;
};

/// Leaves `draft` as the shortest description that the search met.
void anneal(Draft& draft, const Schedule& schedule, Random& random, Progress progress = {});

/// Drops the rule whose loss lengthens the description least. There must be one that is not pinned.
void dropWeakestRule(Draft& draft);

}  // namespace roughcut::list
