#pragma once

// What every method gives back when it has learned from a dataset.

#include <cstdint>
#include <vector>

#include "core/rules/rule.hpp"

namespace roughcut {

/// A past row, a rule or a criterion that speaks for a decision.
struct Evidence {
  enum class Kind : std::uint8_t { row, rule, criterion };

  Kind kind = Kind::row;
  /// A row of the table, a place in the model's RuleSet, or an attribute.
  Index source = 0;
  /// The concept that it speaks for.
  Index decision = 0;
  /// A row's score, the share of a rule's conditions that hold, or a criterion's part of the score.
  double score = 0;
  /// The share of the vote that went to `decision`, from this source and from all the others.
  double vote = 0;
};

/// A model's own decision for one case, and the facts that it rests on.
struct Answer {
  enum class Basis : std::uint8_t {
    /// The best-ranked past rows voted.
    rows,
    /// The rules that match voted, or the first of a list decided.
    rules,
    /// Only rules for concepts above the cut match.
    fallback,
    /// No rule matches, so those that match in part voted.
    partial,
    /// Nothing speaks for any decision, so it is the commonest.
    majority,
    /// "At least" and "at most" rules bound the grade.
    bounds,
    /// The case's score lies between the grade's borders.
    score,
  };

  /// A concept. It need not have the greatest share: an ordered method may give the median grade.
  Index decision = 0;
  /// Every decision of a tied vote; empty when there is one winner.
  Indices tied;
  Basis basis = Basis::majority;
  /// One for each class of the dataset that the model learned from. They sum to 1.
  std::vector<double> shares;
  /// Strongest first, and what counted most for `decision` before all else. A handful is enough: the best
  /// source for each side.
  std::vector<Evidence> evidence;
  /// For `rows`, the best row's score. For `score`, the case's own.
  double score = 0;
  /// About how many training rows stand behind the answer, or 0 if the model cannot say. It helps
  /// calibration.
  double support = 0;
};

/// The TrainingSet that a model learned from must outlive it.
class Model {
 public:
  Model() = default;
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;
  virtual ~Model() = default;

  /// The case comes as the user gave it: pass it through Dataset::filled().
  virtual Answer decide(const Case& newCase) = 0;
  /// None for a model that is not made of rules.
  [[nodiscard]] virtual const RuleSet* rules() const { return nullptr; }
  /// On about how many held-out rows its shares are to be calibrated, which takes a few more trainings. 0 for
  /// a model whose shares are probabilities already.
  [[nodiscard]] virtual Count calibrationRows() const { return kDefaultCalibrationRows; }

 protected:
  static constexpr Count kDefaultCalibrationRows = 1000;
};

}  // namespace roughcut
