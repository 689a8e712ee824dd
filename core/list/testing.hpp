#pragma once

// How a learned list does on rows that it was not learned from: rule by rule, and at each shorter length.

#include <vector>

#include "core/base/work.hpp"
#include "core/list/settings.hpp"
#include "core/model/folds.hpp"

namespace roughcut {

struct ListTest {
  struct RuleTest {
    /// The held-out rows that the rule decides, and those of them that their own fold's list gets right.
    Count rows = 0;
    Count right = 0;
  };
  struct Length {
    Index rules = 0;
    double accuracy = 0;
  };

  Count tested = 0;
  /// An answer is right if the row lies under it.
  double accuracy = 0;
  /// The share of the commonest decision among the tested rows.
  double baseline = 0;
  std::vector<RuleTest> rules;
  /// For each value of maxRules, from the least that has an effect up to the length of the list with no cap.
  std::vector<Length> lengths;
};

/// `list` is what these settings learn from all of the rows. Each fold learns its own.
ListTest testList(const Dataset& data, const ListSettings& settings, const RuleSet& list,
                  const std::vector<Fold>& folds, Progress progress = {});

}  // namespace roughcut
