#pragma once

#include <vector>

#include "core/base/work.hpp"
#include "core/dominance/preference.hpp"

namespace roughcut {

struct Tolerances {
  double epsilon = 0;
  /// The rows that a rule must add to those covered already.
  Count minSupport = 1;
  /// Whether only rules that help to decide are wanted: none that is mostly wrong, or that gets no points.
  bool pruned = false;
};

/// A condition in a Preference's terms: the attribute's key must reach this one.
struct Requirement {
  Index attribute = 0;
  Index key = 0;
};

/// "If every requirement is met, then at least `grade`", in a Preference's terms.
struct UnionRule {
  /// By attribute, one at most for each.
  std::vector<Requirement> requirements;
  Index grade = 0;
  /// The items that it matches.
  Indices items;
};

/// The sum of these items' counts.
Count totalOf(const Dataset& data, const Indices& items);

/// Sequential covering of the unions' lower approximations, after VC-DomLEM (Błaszczyński, Słowiński and
/// Szeląg, 2011).
///
/// Unions are taken from the narrowest. A rule grows by the requirement of greatest FOIL gain, until the rows
/// outside the union that it matches are at most `epsilon` of all such rows. It always keeps an uncovered
/// item of the lower approximation, and that item's own cone is consistent enough, so growth ends. Then
/// requirements and rules that are needless are dropped. A rule for a narrower union covers an item for the
/// wider ones too.
///
/// Once the budget is spent, a rule is not grown: it is the cone of an uncovered item, less its needless
/// requirements. So with a `minSupport` of 1 and no pruning, the lower approximations are always covered
/// whole.
std::vector<UnionRule> coverUnions(const Preference& preference, const Tolerances& tolerances, Budget& budget,
                                   Progress progress = {});

}  // namespace roughcut
