#pragma once

// The scores of tested folds. Every figure is pooled over the folds, and a case counts as the rows it stands
// for.

#include <vector>

#include "core/decide/statistics.hpp"
#include "core/decide/validation.hpp"
#include "core/levels/scores.hpp"

namespace roughcut {

struct Confusion {
  Index actual = 0;
  Index answer = 0;
  double count = 0;
  Indices rows;
};

/// One decision against all the others. A ratio of nothing is 0.
struct ClassScores {
  Index node = 0;
  /// The tested rows that have this decision, and those that got it as their answer.
  double count = 0;
  double predicted = 0;
  double precision = 0;
  double recall = 0;
  double f = 0;
  /// The chance that a row with this decision gets a greater share for it than a row without; ties count
  /// half.
  double auc = 0;
};

/// What one value of minConfidence comes to.
struct CurvePoint {
  double minConfidence = 0;
  /// The share of the rows that are not handed to a person.
  double answered = 0;
  /// Among those: the share that lie under their answer, the share that are just that, and the answers'
  /// depth.
  double right = 0;
  double exactlyRight = 0;
  double meanDepth = 0;
};

/// The answers that were given with about the same confidence.
struct ConfidenceBand {
  double count = 0;
  double confidence = 0;
  double right = 0;
};

struct Evaluation {
  double accuracy = 0;
  Interval interval;
  double balancedAccuracy = 0;
  /// The share of the commonest decision among the tested rows. The commonest of each fold's training rows
  /// would be unfair: holding a row out makes its own class the rarer.
  double baseline = 0;
  /// Cohen's.
  double kappa = 0;
  /// The mean over the classes.
  double auc = 0;
  /// The share of the rows that are not handed to a person, and the mean cost among those.
  double answered = 0;
  double cost = 0;
  /// The mean distance in grades, among the rows that got a grade. NaN if there are none.
  double meanError = 0;
  HierarchicalScores hierarchical;
  std::vector<ClassScores> classes;
  std::vector<Confusion> confusion;
  std::vector<CurvePoint> curve;
  std::vector<ConfidenceBand> calibration;
  /// The accuracy of each fold; where there is only one, of each of its rows.
  Samples samples;
  /// Means over the folds.
  double ruleCount = 0;
  double conditionCount = 0;
  double folds = 0;
  double tested = 0;
  bool exact = true;
};

/// `rounds` is how many times the whole cross-validation was repeated. Repeats do not narrow the interval.
Evaluation evaluate(const Table& table, const Test& test, const std::vector<Tested>& folds, Index rounds = 1);

}  // namespace roughcut
