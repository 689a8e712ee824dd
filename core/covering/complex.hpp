#pragma once

#include "core/covering/rule_cover.hpp"
#include "core/rules/item_set.hpp"

namespace roughcut {

/// A rule in the making, and the items that it matches.
struct Complex {
  Complex() = default;
  /// The one without conditions, and as yet without a goal.
  explicit Complex(const Target& target) : outside(target.negatives, target.data.counts()) {
    if (target.settings.minAccuracy < 1) inside = ItemSet(target.positives, target.data.counts());
  }

  /// Rising.
  Indices ids;
  /// Items that are still to be covered.
  ItemSet goal;
  /// Positives, covered or not. Left empty where rules must be certain, as they then decide nothing.
  ItemSet inside;
  ItemSet outside;

  [[nodiscard]] bool accurate(const RuleSettings& settings) const {
    return settings.accurate(inside.weight(), outside.weight());
  }

  /// Becomes `from`, which may be this one, with one more literal. Returns the steps of work that it took.
  std::size_t specialise(const Complex& from, const Literals& literals, Index id) {
    const std::size_t steps =
        from.goal.parts().size() + from.inside.parts().size() + from.outside.parts().size();
    ids = from.ids;
    conjoin(literals, ids, id);
    goal.assignBoth(from.goal, literals.items(id));
    inside.assignBoth(from.inside, literals.items(id));
    outside.assignBoth(from.outside, literals.items(id));
    return 2 * steps;
  }
};

}  // namespace roughcut
