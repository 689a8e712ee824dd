#pragma once

// From a model's answer to the one that is given: weighed by what mistakes cost, and made broad enough to be
// sure.

#include <cstdint>
#include <vector>

#include "core/decide/calibration.hpp"

namespace roughcut {

/// What it costs to answer `predicted` for a row that is `actual`. A concept stands for all under it.
struct Cost {
  Index actual = 0;
  Index predicted = 0;
  double cost = 1;
};

/// The cost of an answer: that of the last entry that applies; else 0 if it is right, and 1 if it is wrong.
double costOf(const Hierarchy& tree, const std::vector<Cost>& costs, Index actual, Index answer);

struct Policy {
  /// A less confident answer gives way to the deepest concept whose share reaches this. The root always does.
  double minConfidence = 0;
  /// If there are any, the answer is the class of least expected cost.
  std::vector<Cost> costs = {};
  /// Whether a mistake on a class costs in inverse proportion to its size, so that all classes count equally.
  bool balanced = false;

  [[nodiscard]] bool weighsCosts() const { return balanced || !costs.empty(); }
};

struct Decision {
  /// The model's own.
  Answer answer;
  /// The calibrated shares of the classes, and of all the concepts.
  std::vector<double> shares;
  std::vector<double> conceptShares;
  /// The answer of least expected cost; without costs, the model's own.
  Index cheapest = 0;
  /// That answer, or the concept that it gave way to. The root hands the case to a person.
  Index given = 0;
};

Decision decide(const Dataset& data, Answer answer, const Calibration& calibration, const Policy& policy);

/// What would be given under another minConfidence.
Index sureEnough(const Hierarchy& tree, const Decision& decision, const Policy& policy, double minConfidence);

/// Whether a piece of a model's evidence leaves this concept possible.
bool agrees(const Table& table, const Model& model, const Evidence& evidence, Index node);

/// Whether the winner of a tied vote has more rows than each of the others, rather than just coming first.
bool wonAsCommonest(const Dataset& data, const Answer& answer);

}  // namespace roughcut
