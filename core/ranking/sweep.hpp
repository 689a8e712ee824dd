#pragma once

#include <vector>

#include "core/base/work.hpp"
#include "core/ranking/shortlist.hpp"

namespace roughcut {

/// The voters and the `top` best items for the match's case, best first. It passes over all items, in the
/// order that asks the least of the measure.
std::vector<Scored> sweep(const Match& match, Scorer& scorer, Count voters, Index top, Progress progress);

/// Whether any item of a class has at most this cost.
bool classReaches(const Match& match, Scorer& scorer, Index classIndex, double cost);

}  // namespace roughcut
