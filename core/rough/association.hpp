#pragma once

#include <vector>

#include "core/rough/partition.hpp"

namespace roughcut {

/// For each attribute, the share of the uncertainty about the decision that it removes on its own; 0 where
/// that is no more than chance would give.
///
/// γ of one attribute is 0 on most noisy tables, and mutual information is greatest for an attribute whose
/// values never repeat. So each row's decision is predicted from the earlier rows of its block, starting from
/// the table's class shares, and the saving in code length is measured (Dawid's prequential principle, 1984).
/// That is the log of a Dirichlet-multinomial Bayes factor, so the order of the rows does not matter, and a
/// block of one row saves nothing.
std::vector<double> associations(Refiner& refiner);

}  // namespace roughcut
