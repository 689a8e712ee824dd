#pragma once

// Testing a method on rows that it has not seen. Folds may be tested in any order and in any worker;
// evaluate() then scores what they give.

#include <functional>
#include <vector>

#include "core/decide/method.hpp"
#include "core/decide/policy.hpp"
#include "core/model/folds.hpp"

namespace roughcut {

/// What to test.
struct Test {
  Method method = {};
  Policy policy = {};
  /// The values of minConfidence to try beside the policy's own. Any at all makes the test calibrate.
  std::vector<double> curve = {};
};

/// What a model answered for some cases whose decisions are known.
struct Tested {
  /// For each case: its row, the rows that it stands for, its decision, and the answer that was given.
  Indices rows;
  std::vector<Count> counts;
  Indices actual;
  Indices given;
  /// With a curve: the confidence in each given answer, and then, case by case, the answer at each of its
  /// points.
  std::vector<double> confidences;
  Indices givenOnCurve;
  /// The model's own shares, for the AUC: the case, the class's concept and the share, of those above 0.
  Indices shareCases;
  Indices shareConcepts;
  std::vector<double> shares;
  /// How many equal folds it stands for. `counts` includes them.
  Count repeats = 1;
  /// The rows that the model learned from.
  Count trained = 0;
  Index ruleCount = 0;
  Index conditionCount = 0;
  bool exact = true;
  /// The model's pick, if it tunes.
  std::vector<Tuning> tunings;
};

/// Cases whose decisions are known. Their cells are made one case at a time, to spare memory.
struct Labelled {
  Indices rows;
  std::vector<Count> counts;
  Indices decisions;
  std::function<Case(Index row)> cellsOf;
};

/// Trains on the whole set, and answers the cases.
Tested testCases(TrainingSet& data, const Test& test, const Labelled& cases, Progress progress = {});

/// Trains on all but the fold. Where the method can learn from the whole set but not from what the fold
/// leaves, such as one class alone, the fold is answered with the commonest decision.
Tested testFold(TrainingSet& data, const Test& test, const Fold& fold, Progress progress = {});

}  // namespace roughcut
