#pragma once

// The level search of Huang, Lin, Chen and Wang, "A Rule Induction with Hierarchical Decision Attributes"
// (2013), apart from any learner. It starts at the children of ANY, and goes down from a concept when all its
// children have rules (Axiom 1). It stops when none has (Axiom 2), or only some (Axiom 3). The concepts where
// it stops are the cut.

#include <functional>
#include <optional>
#include <vector>

#include "core/rules/rule.hpp"

namespace roughcut {

/// Which concepts a method learns rules for.
struct Levels {
  /// Whether the level search chooses them.
  bool search = false;
  /// Without the search: their depth, or 0 for the decisions themselves.
  Index depth = 0;
  /// A child has rules only if they cover this share of its rows.
  double minCoverage = 0;
  /// Children that have rules go on even if a sibling has none.
  bool apart = false;
  /// If given, the search goes down to this cut whatever the rules are like.
  Indices cut = {};

  bool operator==(const Levels&) const = default;
};

/// Takes the steps so far, of which the last is still open, and gives those of its children that have no
/// rule.
using Judge = std::function<std::vector<Shortfall>(const std::vector<Step>& steps)>;

/// The judge for a learner that takes one concept at a time. `shortfallOf` gives nothing for one with rules.
Judge eachChild(std::function<std::optional<Shortfall>(Index node)> shortfallOf);

/// Applies the axioms level by level. A concept is visited once, if any parent goes down to it.
std::vector<Step> walkLevels(const Dataset& data, const Levels& levels, const Judge& judge);

/// The concepts at which a search stopped, in the tree's order.
Indices cutOf(const std::vector<Step>& steps);

/// The concepts with rows at this depth, and the leaves above it. At depth 0, the concepts that label rows.
Indices conceptsAt(const Dataset& data, Index depth);

}  // namespace roughcut
