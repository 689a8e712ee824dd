#pragma once

#include <memory>
#include <vector>

#include "core/base/work.hpp"
#include "core/capacity/criteria.hpp"
#include "core/capacity/two_additive.hpp"
#include "core/model/model.hpp"
#include "core/table/training_set.hpp"

namespace roughcut {

struct ScoreSettings {
  static constexpr const char* kName = "ScoreSettings";

  bool operator==(const ScoreSettings&) const = default;
};

/// Puts a condition's cells between 0, the worst, and 1, the best.
class Utility {
 public:
  /// `grades` has one for each item. They put a nominal column's values in order.
  Utility(const Dataset& data, Index attribute, bool cost, const Indices& grades);

  /// A cell that is missing, left out or of an unknown kind counts as the mean of the others.
  [[nodiscard]] double operator()(const Cell& cell) const;
  [[nodiscard]] const Criterion& criterion() const { return criterion_; }

 private:
  [[nodiscard]] double numberOf(const Cell& cell) const;

  Criterion criterion_;
  bool nominal_;
  /// For a nominal column: the mean grade of each value's rows, or NaN.
  std::vector<double> meanGrades_;
  double mean_ = 0;
};

/// A 2-additive capacity over all conditions, and the borders between the grades on its score.
class ScoreModel : public Model {
 public:
  explicit ScoreModel(const Dataset& data, Progress progress = {});

  Answer decide(const Case& newCase) override;
  [[nodiscard]] Count calibrationRows() const override { return 0; }

  [[nodiscard]] const TwoAdditive& capacity() const { return capacity_; }
  [[nodiscard]] const std::vector<Utility>& utilities() const { return utilities_; }
  /// The concepts that label rows, from worst to best.
  [[nodiscard]] Indices grades() const;
  /// A score above borders()[g] earns a grade above the gth. They are infinite if the score tells nothing.
  [[nodiscard]] std::vector<double> borders() const;

 private:
  const Dataset& data_;
  /// The dataset's class for each grade.
  Indices classes_;
  std::vector<Utility> utilities_;
  TwoAdditive capacity_;
  /// The log-odds of a grade above the gth are steepness × score − offsets[g].
  double steepness_ = 0;
  std::vector<double> offsets_;
};

std::unique_ptr<Model> fit(TrainingSet& data, const ScoreSettings& settings, Progress progress);

}  // namespace roughcut
