#pragma once

// Past rows that the other rows contradict.

#include <vector>

#include "core/decide/policy.hpp"
#include "core/model/folds.hpp"

namespace roughcut {

struct Suspect {
  Index row = 0;
  /// What a model that had not seen the row decides for it.
  Decision decision;
};

/// Of a fold's rows that get an answer at odds with their own decision, the `limit` with the most confident
/// answers, worst first. Equal rows are given once. The model learned from `part`, which is `data` less the
/// fold.
std::vector<Suspect> suspectsIn(const Dataset& data, const Fold& fold, const Dataset& part, Model& model,
                                const Calibration& calibration, Index limit);

}  // namespace roughcut
