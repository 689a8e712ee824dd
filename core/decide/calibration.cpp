#include "core/decide/calibration.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

#include "core/model/shares.hpp"

namespace roughcut {
namespace {

constexpr std::size_t kFeatures = Calibration::kFeatures;
using Vector = Calibration::Weights;
using Matrix = std::array<Vector, kFeatures>;

// These shape the model.
/// Added to a share before its log is taken, so that a class with no vote stays possible.
constexpr double kShareFloor = 0.02;
/// The weights' Gaussian prior, which decides only when there are very few rows: half trust the vote.
constexpr Vector kPriorMean{0.5, 0.5, 0, 0, 0, 0};
constexpr Vector kPriorPrecision{4, 4, 0.25, 4, 1, 4};

constexpr int kMaxNewtonSteps = 40;
constexpr double kConverged = 1e-7;

double dot(const Vector& a, const Vector& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

std::vector<Vector> featuresOf(const Dataset& data, const Answer& answer) {
  std::vector<Vector> features(data.classCount());
  const double unsupported = answer.support > 0 ? 0 : 1;
  for (Index classIndex = 0; classIndex < features.size(); ++classIndex) {
    const double chosen = data.table().tree.isUnder(data.classConcept(classIndex), answer.decision) ? 1 : 0;
    const double share = answer.shares[classIndex];
    const double vote = std::log(share + kShareFloor);
    const double size = std::log(static_cast<double>(data.classTotal(classIndex)) / data.total());
    features[classIndex] = {
        vote, size, chosen, std::log1p(share * answer.support), unsupported * chosen, unsupported * vote};
  }
  return features;
}

std::vector<double> sharesOf(const std::vector<Vector>& features, const Vector& weights) {
  std::vector<double> logits(features.size());
  std::ranges::transform(features, logits.begin(), [&](const Vector& x) { return dot(x, weights); });
  return softmax(std::move(logits));
}

/// Gives one class, and those that would still be above it, their mean share.
void keepFirst(std::vector<double>& shares, Index first) {
  std::vector<double> falling = shares;
  std::ranges::sort(falling);
  std::ranges::reverse(falling);
  double sum = shares[first];
  std::size_t pooled = 1;
  while (pooled < falling.size() && falling[pooled - 1] > sum / static_cast<double>(pooled))
    sum += falling[pooled++ - 1];
  shares[first] = sum / static_cast<double>(pooled);
  for (double& share : shares) share = std::min(share, sum / static_cast<double>(pooled));
}

/// Gauss-Jordan elimination, which needs no pivoting as the matrix is positive definite.
Vector solve(Matrix matrix, Vector right) {
  for (std::size_t pivot = 0; pivot < kFeatures; ++pivot) {
    for (std::size_t row = 0; row < kFeatures; ++row) {
      if (row == pivot) continue;
      const double factor = matrix[row][pivot] / matrix[pivot][pivot];
      for (std::size_t column = 0; column < kFeatures; ++column)
        matrix[row][column] -= factor * matrix[pivot][column];
      right[row] -= factor * right[pivot];
    }
  }
  for (std::size_t row = 0; row < kFeatures; ++row) right[row] /= matrix[row][row];
  return right;
}

}  // namespace

std::vector<double> Calibration::operator()(const Dataset& data, const Answer& answer) const {
  if (!weights_) return answer.shares;
  std::vector<double> shares = sharesOf(featuresOf(data, answer), *weights_);
  const double greatest = std::ranges::max(answer.shares);
  for (Index classIndex = 0; classIndex < shares.size(); ++classIndex) {
    if (data.classConcept(classIndex) == answer.decision && answer.shares[classIndex] > greatest - kConverged)
      keepFirst(shares, classIndex);
  }
  return shares;
}

void Calibrator::add(const Dataset& part, Answer answer, Index row, Count count) {
  // The part's classes are some of the whole's, in the same order.
  std::vector<double> shares(data_.classCount());
  for (Index whole = 0, own = 0; own < part.classCount(); ++whole) {
    if (data_.classConcept(whole) == part.classConcept(own)) shares[whole] = answer.shares[own++];
  }
  answer.shares = std::move(shares);
  answers_.push_back({std::move(answer), data_.classes()[data_.itemOf(row)], count});
}

struct Calibrator::Posterior {
  double value = 0;
  Vector gradient{};
  Matrix curvature{};
};

Calibrator::Posterior Calibrator::posteriorAt(const Vector& weights) const {
  Posterior at;
  for (std::size_t i = 0; i < kFeatures; ++i) {
    const double offset = weights[i] - kPriorMean[i];
    at.value -= kPriorPrecision[i] * offset * offset / 2;
    at.gradient[i] = -kPriorPrecision[i] * offset;
    at.curvature[i][i] = kPriorPrecision[i];
  }
  for (const auto& [answer, actual, count] : answers_) {
    const std::vector<Vector> features = featuresOf(data_, answer);
    const std::vector<double> shares = sharesOf(features, weights);
    at.value += count * std::log(shares[actual]);
    Vector mean{};
    for (std::size_t each = 0; each < shares.size(); ++each) {
      for (std::size_t i = 0; i < kFeatures; ++i) mean[i] += shares[each] * features[each][i];
    }
    for (std::size_t i = 0; i < kFeatures; ++i) at.gradient[i] += count * (features[actual][i] - mean[i]);
    for (std::size_t each = 0; each < shares.size(); ++each) {
      for (std::size_t i = 0; i < kFeatures; ++i) {
        for (std::size_t j = 0; j < kFeatures; ++j)
          at.curvature[i][j] +=
              count * shares[each] * (features[each][i] - mean[i]) * (features[each][j] - mean[j]);
      }
    }
  }
  return at;
}

/// Newton's method. The log posterior is concave, so halving a step that overshoots is enough to converge.
Calibration Calibrator::fit() const {
  Vector weights = kPriorMean;
  Posterior at = posteriorAt(weights);
  double length = 1;
  for (int round = 0; round < kMaxNewtonSteps; ++round) {
    const Vector step = solve(at.curvature, at.gradient);
    if (dot(step, at.gradient) < kConverged) break;
    Vector tried = weights;
    for (std::size_t i = 0; i < kFeatures; ++i) tried[i] += length * step[i];
    const Posterior there = posteriorAt(tried);
    const bool better = there.value > at.value;
    length = better ? 1 : length / 2;
    if (!better) continue;
    weights = tried;
    at = there;
  }
  return Calibration(weights);
}

}  // namespace roughcut
