#pragma once

#include <vector>

#include "core/decide/method.hpp"
#include "core/decide/scores.hpp"

namespace roughcut {

/// What a method answered for one fold's rows, after learning everything from the other rows.
struct FoldResult {
  Indices rows;
  Indices answers;
  /// The training rows' commonest decision.
  Index commonest = 0;
  Index ruleCount = 0;
  bool exact = true;
  /// The fold's pick, if the method tunes.
  std::vector<Tuning> tunings;
};

/// Where the method can learn from the whole dataset but not from what a fold leaves, such as one class
/// alone, the fold is answered with its commonest decision.
FoldResult testFold(const Dataset& data, const Method& method, const Indices& folds, Index fold,
                    Progress progress = {});

struct Confusion {
  Index actual = 0;
  Index answer = 0;
  Count count = 0;
  Indices rows;
};

struct Evaluation {
  double accuracy = 0;
  double balancedAccuracy = 0;
  double baseline = 0;
  HierarchicalScores hierarchical;
  std::vector<Confusion> confusion;
  double ruleCount = 0;
  Index folds = 0;
  Count tested = 0;
  bool exact = true;
};

Evaluation evaluate(const Dataset& data, const std::vector<FoldResult>& results);

}  // namespace roughcut
