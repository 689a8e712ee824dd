#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/base/types.hpp"
#include "core/base/work.hpp"

namespace roughcut {

/// The points z with normal · z ≥ bound.
struct Halfspace {
  std::vector<double> normal;
  double bound = 0;
  /// The caller's name for it, or kNone.
  Index label = kNone;
};

/// Gives a halfspace of the polyhedron that the point lies outside of, or none when the point is inside.
using Separator = std::function<std::optional<Halfspace>(const std::vector<double>& point)>;

struct NearestPoint {
  /// Empty when the polyhedron is.
  std::vector<double> point;
  /// Then, the labels of halfspaces that have no point in common with each other and the unlabelled ones.
  Indices conflict;
};

/// A polyhedron that lies within `radius` of the origin: the faces of independent `equations`, and the
/// halfspaces that `separate` knows.
struct Polyhedron {
  std::size_t dimension = 0;
  double radius = 0;
  std::vector<Halfspace> equations;
  Separator separate;
};

/// Its point nearest to the origin. The work is charged to `budget`, which does not end it.
NearestPoint nearestPoint(const Polyhedron& polyhedron, Budget& budget);

}  // namespace roughcut
