// The proportional odds model (McCullagh, 1980), whose loss is convex. Each round minimises the loss's
// second-order expansion by coordinate descent, which keeps the weights at 0 or more (as in Friedman, Hastie
// and Tibshirani, 2010), and then halves that step until the true loss falls. Borders that cross have an
// infinite loss, so they stay in order.

#include "core/capacity/ordinal_regression.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace roughcut {
namespace {

constexpr int kMaxRounds = 50;
constexpr int kMaxSweeps = 1000;
constexpr int kMaxHalvings = 30;
/// The search ends when a round, or a move inside it, gains less than this in nats a row.
constexpr double kRoundGain = 1e-7;
constexpr double kMoveGain = 1e-11;

double logistic(double x) { return 1 / (1 + std::exp(-x)); }

/// logistic(upper) − logistic(lower), without the cancellation.
double between(double lower, double upper) {
  return logistic(upper) * logistic(-lower) * -std::expm1(lower - upper);
}

/// The borders below and above a grade, less the sum.
std::pair<double, double> marginsOf(std::span<const double> borders, Index grade, double sum) {
  return {grade > 0 ? borders[grade - 1] - sum : -INFINITY,
          grade < borders.size() ? borders[grade] - sum : INFINITY};
}

/// The parameters are the weights and then the borders.
class Loss {
 public:
  Loss(const Graded& observed, const std::vector<Penalty>& penalties)
      : observed_(observed),
        penalties_(penalties),
        total_(std::accumulate(observed.counts.begin(), observed.counts.end(), 0.0)) {}

  [[nodiscard]] double total() const { return total_; }

  [[nodiscard]] double operator()(const std::vector<double>& parameters) const {
    const std::vector<double> sums = sumsOf(parameters);
    double loss = 0;
    for (std::size_t row = 0; row < sums.size(); ++row) {
      const auto [lower, upper] = marginsOf(bordersOf(parameters), observed_.grades[row], sums[row]);
      loss -= observed_.counts[row] * std::log(std::max(0.0, between(lower, upper)));
    }
    for (std::size_t at = 0; at < weightCount(); ++at)
      loss += parameters[at] * (penalties_[at].linear + penalties_[at].square * parameters[at] / 2);
    return loss;
  }

  /// Where the second-order expansion around these parameters is least.
  [[nodiscard]] std::vector<double> newtonPoint(std::vector<double> parameters) const {
    Expansion expansion = expand(parameters);
    std::vector<double>& slopes = expansion.slopes;
    const std::size_t size = slopes.size();
    double gain = INFINITY;
    for (int sweep = 0; sweep < kMaxSweeps && gain > kMoveGain * total_; ++sweep) {
      gain = 0;
      for (std::size_t at = 0; at < size; ++at) {
        const double* curvatures = &expansion.curvatures[at * size];
        double& parameter = parameters[expansion.moving[at]];
        double move = curvatures[at] > 0 ? -slopes[at] / curvatures[at] : 0;
        if (expansion.moving[at] < weightCount()) move = std::max(move, -parameter);
        if (move == 0) continue;
        parameter += move;
        gain = std::max(gain, move * move * curvatures[at]);
        for (std::size_t other = 0; other < size; ++other) slopes[other] += move * curvatures[other];
      }
    }
    return parameters;
  }

 private:
  /// The gradient and the Hessian, over the parameters that are free to move: all but the weights that are 0
  /// and would gain nothing by rising.
  struct Expansion {
    Indices moving;
    std::vector<double> slopes;
    std::vector<double> curvatures;
  };

  /// The derivatives of one row's loss by its lower and its upper margin.
  struct Derivatives {
    double lower;
    double upper;
    double lowerTwice;
    double upperTwice;
    double mixed;
  };

  [[nodiscard]] std::size_t weightCount() const { return penalties_.size(); }
  [[nodiscard]] std::span<const double> bordersOf(const std::vector<double>& parameters) const {
    return std::span(parameters).subspan(weightCount());
  }

  [[nodiscard]] std::vector<double> sumsOf(const std::vector<double>& parameters) const {
    std::vector<double> sums(observed_.grades.size());
    for (std::size_t at = 0; at < weightCount(); ++at) {
      if (parameters[at] == 0) continue;
      for (std::size_t row = 0; row < sums.size(); ++row)
        sums[row] += parameters[at] * observed_.features[at][row];
    }
    return sums;
  }

  [[nodiscard]] std::vector<Derivatives> derivatives(const std::vector<double>& parameters) const {
    const std::vector<double> sums = sumsOf(parameters);
    std::vector<Derivatives> rows(sums.size());
    for (std::size_t row = 0; row < sums.size(); ++row) {
      const auto [lower, upper] = marginsOf(bordersOf(parameters), observed_.grades[row], sums[row]);
      const double count = observed_.counts[row];
      const double below = logistic(lower);
      const double above = logistic(-upper);
      const double squeeze = 1 / std::expm1(upper - lower);
      const double bend = squeeze * (1 + squeeze);
      rows[row] = {count * (below + squeeze), -count * (above + squeeze),
                   count * (below * (1 - below) + bend), count * (above * (1 - above) + bend), -count * bend};
    }
    return rows;
  }

  [[nodiscard]] Expansion expand(const std::vector<double>& parameters) const {
    const std::vector<Derivatives> rows = derivatives(parameters);
    Indices moving;
    std::vector<double> slopes;
    for (Index at = 0; at < weightCount(); ++at) {
      double slope = penalties_[at].linear + penalties_[at].square * parameters[at];
      for (std::size_t row = 0; row < rows.size(); ++row)
        slope -= observed_.features[at][row] * (rows[row].lower + rows[row].upper);
      if (parameters[at] == 0 && slope >= 0) continue;
      moving.push_back(at);
      slopes.push_back(slope);
    }
    const std::size_t weights = moving.size();
    for (Index at = weightCount(); at < parameters.size(); ++at) moving.push_back(at);
    const std::size_t size = moving.size();
    slopes.resize(size);
    std::vector<double> curvatures(size * size);

    // A row moves the moving weights and its grade's two borders. This fills the lower triangle.
    std::vector<double> values(weights);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const Derivatives& d = rows[row];
      const auto addValues = [&](std::size_t at, std::size_t end, double factor) {
        for (std::size_t other = 0; other < end; ++other)
          curvatures[at * size + other] += factor * values[other];
      };
      const auto addBorder = [&](std::size_t at, double slope, double twice) {
        slopes[at] += slope;
        curvatures[at * size + at] += twice;
        addValues(at, weights, -(twice + d.mixed));
      };
      for (std::size_t at = 0; at < weights; ++at) {
        values[at] = observed_.features[moving[at]][row];
        addValues(at, at + 1, values[at] * (d.lowerTwice + d.upperTwice + 2 * d.mixed));
      }
      const std::size_t upper = weights + observed_.grades[row];
      if (upper > weights) addBorder(upper - 1, d.lower, d.lowerTwice);
      if (upper < size) addBorder(upper, d.upper, d.upperTwice);
      if (upper > weights && upper < size) curvatures[upper * size + upper - 1] += d.mixed;
    }
    for (std::size_t at = 0; at < size; ++at) {
      if (at < weights) curvatures[at * size + at] += penalties_[moving[at]].square;
      for (std::size_t other = 0; other < at; ++other)
        curvatures[other * size + at] = curvatures[at * size + other];
    }
    return {std::move(moving), std::move(slopes), std::move(curvatures)};
  }

  const Graded& observed_;
  const std::vector<Penalty>& penalties_;
  double total_;
};

/// No weights, and the borders that give each grade its share of the rows.
std::vector<double> firstParameters(const Graded& observed, double total) {
  std::vector<double> sizes(observed.gradeCount);
  for (std::size_t row = 0; row < observed.grades.size(); ++row)
    sizes[observed.grades[row]] += observed.counts[row];
  std::vector<double> parameters(observed.features.size());
  double below = 0;
  for (Index grade = 0; grade + 1 < observed.gradeCount; ++grade) {
    below += sizes[grade];
    parameters.push_back(std::log(below / (total - below)));
  }
  return parameters;
}

}  // namespace

OrdinalModel fitOrdinal(Graded observed, const std::vector<Penalty>& penalties, Progress progress) {
  const Loss lossOf(observed, penalties);
  // Centred features are nearly independent of the borders, which coordinate descent needs to be quick.
  std::vector<double> means;
  for (std::vector<double>& feature : observed.features) {
    means.push_back(std::inner_product(feature.begin(), feature.end(), observed.counts.begin(), 0.0) /
                    lossOf.total());
    for (double& value : feature) value -= means.back();
  }

  std::vector<double> parameters = firstParameters(observed, lossOf.total());
  double loss = lossOf(parameters);
  double gain = INFINITY;
  for (int round = 0; round < kMaxRounds && gain > kRoundGain * lossOf.total(); ++round) {
    std::vector<double> next = lossOf.newtonPoint(parameters);
    gain = loss - lossOf(next);
    for (int halving = 0; halving < kMaxHalvings && !(gain >= 0); ++halving) {
      for (std::size_t at = 0; at < next.size(); ++at) next[at] = (next[at] + parameters[at]) / 2;
      gain = loss - lossOf(next);
    }
    if (!(gain >= 0)) break;
    parameters = std::move(next);
    loss -= gain;
    // The number of rounds is not known ahead, but is usually under ten.
    progress.report(round + 1, round + 3);
  }

  const auto firstBorder = parameters.begin() + static_cast<std::ptrdiff_t>(means.size());
  OrdinalModel model{{parameters.begin(), firstBorder}, {firstBorder, parameters.end()}};
  const double shift = std::inner_product(means.begin(), means.end(), model.weights.begin(), 0.0);
  for (double& border : model.borders) border += shift;
  return model;
}

std::vector<double> gradeShares(const std::vector<double>& borders, double sum) {
  std::vector<double> shares(borders.size() + 1);
  for (Index grade = 0; grade < shares.size(); ++grade) {
    const auto [lower, upper] = marginsOf(borders, grade, sum);
    shares[grade] = between(lower, upper);
  }
  return shares;
}

}  // namespace roughcut
