// A deletion filter (Chinneck and Dravnieks, 1991) first makes the known conflict irreducible. A search by
// rising size then looks for a smaller one. It rests on this: if some capacity meets a set of leads, every
// conflict that contains the set also contains a lead that this capacity misses. So it branches on those
// alone.

#include "core/capacity/conflict.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace roughcut {
namespace {

/// The search for a smaller conflict gives up after this much of the solver's work.
constexpr double kSearchSteps = 5e7;

Indices irreducible(const Demands& demands, Indices conflict) {
  Budget unlimited(INFINITY);
  for (const Index lead : Indices(conflict)) {
    Indices rest = conflict;
    if (std::erase(rest, lead) > 0 && !leastVariance(demands, rest, unlimited).capacity) conflict = rest;
  }
  return conflict;
}

/// Whether at most `room` of the `open` leads make a conflict of `chosen`, which then holds it.
bool complete(const Demands& demands, Indices& chosen, Indices open, std::size_t room, Budget& budget) {
  const std::optional<TwoAdditive> capacity = leastVariance(demands, chosen, budget).capacity;
  if (!capacity) return true;
  if (room == 0) return false;
  for (const Index lead : Indices(open)) {
    if (budget.exhausted()) break;
    if (dot(demands.leads[lead], capacity->terms) >= demands.margin - kDemandTolerance) continue;
    // Conflicts that hold this lead are all found in its branch, so later branches go without it.
    std::erase(open, lead);
    chosen.push_back(lead);
    if (complete(demands, chosen, open, room - 1, budget)) return true;
    chosen.pop_back();
  }
  return false;
}

}  // namespace

Conflict smallestConflict(const Demands& demands, Indices known) {
  Indices conflict = irreducible(demands, std::move(known));
  Budget budget(kSearchSteps);
  bool exact = true;
  for (std::size_t size = 1; size < conflict.size() && exact; ++size) {
    Indices chosen;
    if (complete(demands, chosen, firstIndices(demands.leads.size()), size, budget))
      conflict = chosen;
    else
      exact = !budget.exhausted();
  }
  std::ranges::sort(conflict);
  return {conflict, exact};
}

}  // namespace roughcut
