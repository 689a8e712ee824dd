// The dual active-set method of Goldfarb and Idnani (1983), for the objective |z|². It starts at the origin
// and takes in one violated halfspace at a time, so a polyhedron with exponentially many faces costs only
// those that the path meets. Invariant: the point is the nearest one of the active halfspaces, that is, it
// lies on all their faces and is a sum of their normals with multipliers of at least 0. To reach a new face
// it slides along the active ones, and lets go of any whose multiplier falls to 0. When it can neither slide
// nor let go, the new normal is a negative combination of active ones, which proves the polyhedron empty.
// So does a point beyond its radius, as the point only ever moves outwards.

#include "core/capacity/nearest_point.hpp"

#include <Eigen/Core>
#include <Eigen/Jacobi>
#include <algorithm>
#include <cmath>

#include "core/base/error.hpp"

namespace roughcut {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// A length or a coefficient below this is rounding error.
constexpr double kZero = 1e-10;
/// A projection that leaves less than this share of a normal's length is repeated.
constexpr double kCancelled = 0.1;
/// The products that one problem may cost: some seconds' worth.
constexpr double kMaxSteps = 4e9;

/// The active halfspaces. Their normals are the columns of Q · R, with Q orthonormal and R upper triangular.
class ActiveSet {
 public:
  explicit ActiveSet(Eigen::Index dimension) : q_(dimension, 0) {}

  std::vector<double> multipliers;
  Indices labels;
  /// The first few are equations, whose multipliers may have any sign, and which are never let go.
  Eigen::Index equations = 0;

  [[nodiscard]] Eigen::Index size() const { return static_cast<Eigen::Index>(labels.size()); }

  /// Takes from `normal` its part along the active normals, and returns that part in the basis Q.
  VectorXd project(VectorXd& normal) const {
    VectorXd along = VectorXd::Zero(size());
    // Where a pass of Gram–Schmidt cancels most of the normal, another restores what rounding has lost.
    for (double length = INFINITY; normal.norm() < length * kCancelled && normal.norm() > kZero;) {
      length = normal.norm();
      for (Eigen::Index at = 0; at < size(); ++at) {
        const double part = q_.col(at).dot(normal);
        along[at] += part;
        normal -= part * q_.col(at);
      }
    }
    return along;
  }

  /// The same part as a combination of the active normals.
  [[nodiscard]] VectorXd combination(VectorXd along) const {
    for (Eigen::Index at = size(); at-- > 0;) {
      along[at] /= r_(at, at);
      along.head(at) -= along[at] * r_.col(at).head(at);
    }
    return along;
  }

  /// `along` and `across` are the two parts of the new normal that project() gives.
  void add(const VectorXd& along, const VectorXd& across, double multiplier, Index label) {
    const Eigen::Index at = size();
    if (at == q_.cols()) {
      q_.conservativeResize(Eigen::NoChange, 2 * at + 1);
      r_.conservativeResizeLike(MatrixXd::Zero(2 * at + 1, 2 * at + 1));
    }
    r_.col(at).head(at) = along;
    r_(at, at) = across.norm();
    q_.col(at) = across / r_(at, at);
    multipliers.push_back(multiplier);
    labels.push_back(label);
  }

  /// Removing a column leaves R with entries below its diagonal, which Givens rotations clear.
  void drop(Eigen::Index dropped) {
    for (Eigen::Index at = dropped; at + 1 < size(); ++at) r_.col(at) = r_.col(at + 1);
    for (Eigen::Index at = dropped; at + 1 < size(); ++at) {
      Eigen::JacobiRotation<double> rotation;
      rotation.makeGivens(r_(at, at), r_(at + 1, at));
      r_.middleCols(at, size() - 1 - at).applyOnTheLeft(at, at + 1, rotation.adjoint());
      q_.applyOnTheRight(at, at + 1, rotation);
    }
    multipliers.erase(multipliers.begin() + dropped);
    labels.erase(labels.begin() + dropped);
  }

 private:
  MatrixXd q_;
  MatrixXd r_;
};

/// Moves the point onto the halfspace's face and makes that active. Failing that, returns the conflict.
std::optional<Indices> enter(const Halfspace& halfspace, Eigen::Map<VectorXd> point, ActiveSet& active,
                             double& steps) {
  const Eigen::Map<const VectorXd> normal(halfspace.normal.data(), point.size());
  for (double multiplier = 0;;) {
    steps += static_cast<double>(point.size()) * static_cast<double>(active.size() + 1);
    VectorXd across = normal;
    const VectorXd along = active.project(across);
    const VectorXd rates = active.combination(along);

    // The point moves along `across`, which keeps it on the active faces, while each active multiplier falls
    // at
    // its rate. The step ends at the new face, or sooner where a multiplier reaches 0.
    const bool slides = across.norm() > kZero;
    double step = slides ? (halfspace.bound - normal.dot(point)) / across.squaredNorm() : INFINITY;
    std::optional<Eigen::Index> released;
    for (Eigen::Index at = active.equations; at < active.size(); ++at) {
      if (rates[at] > kZero && active.multipliers[at] / rates[at] < step) {
        step = active.multipliers[at] / rates[at];
        released = at;
      }
    }
    if (!slides && !released) {
      Indices conflict{halfspace.label};
      for (Eigen::Index at = 0; at < active.size(); ++at) {
        if (rates[at] < -kZero) conflict.push_back(active.labels[at]);
      }
      return conflict;
    }

    if (slides) point += step * across;
    for (Eigen::Index at = 0; at < active.size(); ++at)
      active.multipliers[at] = std::max(0.0, active.multipliers[at] - step * rates[at]);
    multiplier += step;
    if (!released) {
      active.add(along, across, multiplier, halfspace.label);
      return std::nullopt;
    }
    active.drop(*released);
  }
}

}  // namespace

NearestPoint nearestPoint(const Polyhedron& polyhedron, Budget& budget) {
  std::vector<double> coordinates(polyhedron.dimension);
  const Eigen::Map<VectorXd> point(coordinates.data(), static_cast<Eigen::Index>(coordinates.size()));
  ActiveSet active(point.size());
  double steps = 0;
  for (const Halfspace& equation : polyhedron.equations) {
    enter(equation, point, active, steps);
    ++active.equations;
  }
  std::optional<Indices> conflict;
  while (!conflict) {
    const std::optional<Halfspace> violated = polyhedron.separate(coordinates);
    if (!violated) break;
    conflict = enter(*violated, point, active, steps);
    if (!conflict && point.norm() > polyhedron.radius) conflict = active.labels;
    if (steps > kMaxSteps) {
      throw Error(
          "limit",
          "These preferences are too hard to fit over so many criteria. Ignore some columns, or take back a "
          "preference.");
    }
  }
  budget.spend(static_cast<std::size_t>(steps));
  if (!conflict) return {coordinates, {}};
  std::erase(*conflict, kNone);
  return {{}, *conflict};
}

}  // namespace roughcut
