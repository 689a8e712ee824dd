#pragma once

// Approximations of the unions of grades, with the ε-consistency of Błaszczyński, Greco, Słowiński and
// Szeląg.

#include <vector>

#include "core/base/work.hpp"
#include "core/dominance/preference.hpp"

namespace roughcut {

/// The lower approximation of "at least t", for each grade t: the union's items that are dominated by at most
/// `epsilon` of the rows outside it. The first union holds every item.
std::vector<Bitset> lowerApproximations(const Preference& preference, double epsilon, Progress progress = {});

struct UnionApproximation {
  Side side = Side::atLeast;
  /// The concept of the grade that limits it.
  Index decision = 0;
  Bitset members;
  Bitset lower;
  Bitset upper;
};

struct UnionApproximations {
  /// "At least" from the best grade down, then "at most" from the worst grade up. The two that hold every row
  /// are left out.
  std::vector<UnionApproximation> unions;
  /// The items in the lower approximation of every union that holds them. Their share is the quality.
  Bitset consistent;
};

UnionApproximations approximateUnions(const Preferences& preferences, double epsilon, Progress progress = {});

}  // namespace roughcut
