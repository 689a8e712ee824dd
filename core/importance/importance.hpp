#pragma once

// Shapley values (Shapley, 1953) and interaction indices (Murofushi and Soneda, 1993; Grabisch, 1997) of μ.

#include <cstdint>
#include <vector>

#include "core/base/work.hpp"
#include "core/measure/measure.hpp"

namespace roughcut {

/// Positive when two attributes are worth more together than apart.
struct Interaction {
  Index first = 0;
  Index second = 0;
  double value = 0;
  /// The standard error; 0 when exact.
  double error = 0;
};

struct Importance {
  bool exact = true;
  /// One for each attribute. They add up to 1.
  std::vector<double> shapley;
  std::vector<double> errors;
  /// By column order. Of more than 100 attributes, only the pairs among the 100 most important.
  std::vector<Interaction> interactions;
  /// μ and its Möbius transform, indexed by a set's bits. Empty for more than 10 attributes.
  std::vector<double> measures;
  std::vector<double> mobius;
};

/// Exact up to 16 attributes, unless all their subsets would take more than about ten seconds. Otherwise
/// sampled, unless the measure is additive.
Importance importanceOf(Measure& measure, std::uint32_t seed, Progress progress = {});

/// The attributes whose interactions are given, in column order.
Indices attributesToPair(const std::vector<double>& shapley);

/// Averages over random orders of the attributes (Castro, Gómez and Tejada, 2009). It needs at least two.
Importance sampleImportance(Measure& measure, std::uint32_t seed, Progress progress = {});

}  // namespace roughcut
