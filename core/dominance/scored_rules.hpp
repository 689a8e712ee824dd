#pragma once

#include <optional>
#include <vector>

#include "core/base/work.hpp"
#include "core/dominance/domlem.hpp"
#include "core/dominance/grade_odds.hpp"
#include "core/model/model.hpp"

namespace roughcut {

/// "At least" and "at most" rules, and the monotone way in which they decide.
///
/// The rules that match a case give two bounds: the best grade of which one says "at least", and the worst of
/// which one says "at most". Each rule also has points, its `strength`. The case's score adds those of the
/// "at least" rules and subtracts those of the "at most" rules, and the set's borders turn it into a grade.
/// The answer is the middle one of the three grades. Improving a case can only gain it "at least" rules and
/// lose it "at most" rules, so none of the three falls, and neither does their median.
class ScoredRules final : public Model {
 public:
  /// The dataset must outlive it.
  ScoredRules(const Dataset& data, const Tolerances& tolerances, double effort, Progress progress);

  Answer decide(const Case& newCase) override;
  [[nodiscard]] const RuleSet* rules() const override { return &set_; }
  [[nodiscard]] Count calibrationRows() const override { return trust_ ? 0 : kDefaultCalibrationRows; }

  /// The rules that match a case: their score, and each side's tightest rule, or kNone.
  struct Match {
    Standing standing;
    Index lower = kNone;
    Index upper = kNone;
  };

  [[nodiscard]] Match match(const Case& newCase) const;
  /// One for each class of the dataset.
  [[nodiscard]] std::vector<double> shares(Standing standing, const Trust& trust) const;
  /// Takes what suited held-out rows.
  void calibrate(const Trust& trust) { trust_ = trust; }

 private:
  [[nodiscard]] double unknownShare(const Case& newCase) const;

  const Dataset* data_;
  Indices gradeClasses_;
  RuleSet set_;
  /// Each rule's grade, counted from the worst.
  Indices ruleGrades_;
  GradeOdds odds_;
  std::optional<Trust> trust_;
  /// For each attribute, whether some item lacks it.
  std::vector<bool> everMissing_;
};

}  // namespace roughcut
