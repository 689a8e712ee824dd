#pragma once

#include <vector>

#include "core/table/dataset.hpp"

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

  void add(const Hierarchy& tree, Index decision, Index answer, Count count);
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

/// How many of a batch of decisions lie under a concept.
struct Tally {
  Index node = 0;
  Index depth = 0;
  Count count = 0;
  double share = 0;
};

/// One for each concept but the root, in the tree's order.
std::vector<Tally> rollUp(const Hierarchy& tree, const Indices& decisions);

}  // namespace roughcut
