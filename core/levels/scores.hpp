#pragma once

#include "core/rules/rule.hpp"

namespace roughcut {

/// Sums from which the hierarchical scores of Kiritchenko, Matwin and Famili (2005) follow. An answer and a
/// decision each stand for themselves and all concepts above them, the root aside.
struct HierarchicalSums {
  double rows = 0;
  double shared = 0;
  double answered = 0;
  double actual = 0;
  double rightAtLevel = 0;
  double depth = 0;

  void add(const Hierarchy& tree, Index decision, Index answer, double count);
  HierarchicalSums& operator+=(const HierarchicalSums& other);
};

struct HierarchicalScores {
  double precision = 0;
  double recall = 0;
  double f = 0;
  /// The share of answers that are the row's decision or a concept above it.
  double rightAtLevel = 0;
  double meanDepth = 0;
};

HierarchicalScores scoresOf(const HierarchicalSums& sums);

/// A rule set in a few figures, to set one level beside another.
struct LevelSummary {
  Indices concepts;
  Index ruleCount = 0;
  /// Means over the rules.
  double accuracy = 0;
  double coverage = 0;
  double covered = 0;
};

LevelSummary summarise(const RuleSet& set);

}  // namespace roughcut
