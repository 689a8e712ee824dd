#pragma once

#include <span>
#include <vector>

#include "core/base/types.hpp"
#include "core/base/work.hpp"

namespace roughcut {

/// Graded observations. Every grade from 0 to gradeCount − 1 occurs.
struct Graded {
  Index gradeCount = 0;
  Indices grades;
  std::span<const Count> counts;
  /// For each feature, its value in each observation.
  std::vector<std::vector<double>> features;
};

/// A weight w costs linear × w + square × w² / 2, in nats.
struct Penalty {
  double linear = 0;
  double square = 0;
};

/// With s the weighted sum of the features, a grade above g has the probability 1 / (1 + exp(borders[g] −
/// s)).
struct OrdinalModel {
  std::vector<double> weights;
  std::vector<double> borders;
};

/// The model of greatest penalised likelihood among those with no negative weight. One penalty a feature.
OrdinalModel fitOrdinal(Graded observed, const std::vector<Penalty>& penalties, Progress progress = {});

/// The probability of each grade at this weighted sum.
std::vector<double> gradeShares(const std::vector<double>& borders, double sum);

}  // namespace roughcut
