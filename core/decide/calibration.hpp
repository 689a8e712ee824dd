#pragma once

// Turning a model's shares into probabilities.
//
// A vote is a poor probability: rules that are certain on their own rows give 100% to answers that are right
// two times in three. So the model answers rows that it has not seen, and a conditional logit (McFadden,
// 1974) is fitted to what those rows really were. A class's probability is proportional to exp(w · x), where
// x holds
//
//   - the log of the model's share for the class,
//   - the log of the class's share of the table,
//   - 1 if the class lies under the model's answer,
//   - the log of the rows that stand behind the class's share,
//   - and the third and the first again for an answer that no row stands behind, such as a partial match.
//
// At the optimum, the third weight makes the mean confidence on those rows equal to the share that was right.
// The others tell sure answers from doubtful ones. This is Platt's scaling (1999), for any number of classes.

#include <array>
#include <optional>
#include <vector>

#include "core/model/model.hpp"

namespace roughcut {

class Calibration {
 public:
  static constexpr std::size_t kFeatures = 6;
  using Weights = std::array<double, kFeatures>;

  /// One that leaves the shares as they are.
  Calibration() = default;
  explicit Calibration(const Weights& weights) : weights_(weights) {}

  /// Each class's probability. An answer that had the greatest share is not overtaken.
  [[nodiscard]] std::vector<double> operator()(const Dataset& data, const Answer& answer) const;

 private:
  std::optional<Weights> weights_;
};

/// Gathers answers for held-out rows, and fits a Calibration to them.
class Calibrator {
 public:
  explicit Calibrator(const Dataset& data) : data_(data) {}

  /// The answer for `count` copies of a row, from a model that learned from `part` of the dataset.
  void add(const Dataset& part, Answer answer, Index row, Count count);
  [[nodiscard]] Calibration fit() const;

 private:
  struct HeldOut {
    /// With a share for each class of the whole dataset.
    Answer answer;
    Index actual = 0;
    Count count = 0;
  };
  /// The log posterior of some weights, with its gradient and its negated Hessian.
  struct Posterior;

  [[nodiscard]] Posterior posteriorAt(const Calibration::Weights& weights) const;

  const Dataset& data_;
  std::vector<HeldOut> answers_;
};

}  // namespace roughcut
