#pragma once

#include <vector>

#include "core/table/dataset.hpp"

namespace roughcut {

/// A direction for each attribute, along the order of its codes, if the grades were these, from worst to
/// best.
///
/// Dominance compares rows with all else equal, so the direction is the sign of the attribute's slope when
/// the grade's ranks are regressed on the ranks of all attributes. Clear diamonds are mostly small, and so
/// cheap on average, yet clarity is a gain. Where the slope is not clear, the sign of the rank correlation
/// stands in.
///
/// There is none for a nominal column of more than two values, for a column of one value, or for a column of
/// few values along which the grade clearly both rises and falls.
std::vector<Direction> proposeDirections(const Dataset& data, const Indices& gradeConcepts);

}  // namespace roughcut
