#pragma once

// Shares over a dataset's classes, and what they come to for the concepts above the classes.

#include <span>
#include <vector>

#include "core/model/model.hpp"

namespace roughcut {

/// Each class's share of the rows.
std::vector<double> classShares(const Dataset& data);

/// For each concept of the tree, the sum of the shares of the classes under it.
std::vector<double> conceptShares(const Dataset& data, std::span<const double> shares);

/// Shares in proportion to exp(logit).
std::vector<double> softmax(std::vector<double> logits);

/// The answer when nothing is known of a case: the commonest class, and of equally common ones the first.
Answer majorityAnswer(const Dataset& data);

}  // namespace roughcut
