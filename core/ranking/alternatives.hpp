#pragma once

#include <vector>

#include "core/ranking/standings.hpp"

namespace roughcut {

struct Alternatives {
  Standings standings;
  /// For the first rows, with their own numbers as the degrees.
  std::vector<Explanation> explanations;
};

/// Ranks the rows by the Choquet or Sugeno integral of their own numbers, the greatest first. The Sugeno
/// integral compares numbers with the measure, so unless they all lie within 0 and 1, their range is mapped
/// onto that one and the scores are mapped back.
Alternatives rankAlternatives(const Dataset& data, const MeasureSettings& settings, Aggregate aggregate,
                              Index explained);

}  // namespace roughcut
