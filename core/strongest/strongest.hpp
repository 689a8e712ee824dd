#pragma once

#include "core/base/work.hpp"
#include "core/rules/target.hpp"

namespace roughcut {

/// Each positive item's best minimal rule: highest strength, then fewest conditions, then earliest columns.
ConceptRules learnStrongest(const Target& target, Progress progress);

/// Under equal weights an item's best rule is its widest, so the rules for minSupport 1 hold those for any
/// other. Gives the settings with minSupport 1 where that is so, and else as they are.
RuleSettings broadestSettings(const Dataset& data, RuleSettings settings);

/// One item's minimal rules, best first.
struct ValueReducts {
  std::vector<MinedRule> rules;
  /// How many rules after the first tie with it on strength.
  Index alternatives = 0;
  /// What set the first rule ahead of the second; `none` if there is no second.
  Edge wonBy = Edge::none;
  bool complete = true;
};

/// `known` rules for the target, such as those of learnStrongest, are taken into account if the item meets
/// them.
ValueReducts valueReducts(const Target& target, Index item, Index limit, const std::vector<MinedRule>& known);

}  // namespace roughcut
