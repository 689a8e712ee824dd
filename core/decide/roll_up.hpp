#pragma once

#include <vector>

#include "core/tree/hierarchy.hpp"

namespace roughcut {

/// How many of a batch of answers lie under a concept. A concept with several parents is listed under the
/// first of its deepest ones, so that `count` = `own` + `elsewhere` + the sum of `count` − `elsewhere` over
/// the lines directly beneath.
struct Tally {
  Index node = 0;
  /// The concept that it is listed under. The root's is itself.
  Index parent = 0;
  Index depth = 0;
  double count = 0;
  double share = 0;
  /// The answers that are this very concept.
  double own = 0;
  /// The answers under it that are listed under another parent.
  double elsewhere = 0;
};

/// One for each concept, as an outline lists them: each followed by all that is listed under it.
std::vector<Tally> rollUp(const Hierarchy& tree, const Indices& answers, const std::vector<Count>& counts);

}  // namespace roughcut
