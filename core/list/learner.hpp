#pragma once

#include <memory>
#include <vector>

#include "core/list/annealing.hpp"
#include "core/list/committee.hpp"
#include "core/list/settings.hpp"

namespace roughcut::list {

/// Learns a short list, and then ever shorter ones.
///
/// It searches for the list of least description length (draft.hpp, annealing.cpp) on a sample of the rows,
/// to which a small table adds blends that a committee labels (committee.hpp). With a tree, it starts at the
/// leaves. Where the level search then stops above them, for want of a rule, the rows are labelled with that
/// cut and the search goes on, until the cut stays.
class Learner {
 public:
  /// The dataset and the settings must outlive it. `maxRules` plays no part yet: see shortenTo().
  Learner(const Dataset& data, const ListSettings& settings, Progress progress);

  [[nodiscard]] const RuleSet& list() const { return list_; }
  /// About the most that a list can get right of new rows, by the committee's showing. 1 if that is unknown.
  [[nodiscard]] double unseenAccuracy() const { return committee_.onUnseenRows(labels_).accuracy; }
  /// Drops the weakest rule and mends the rest, over and over, while there are more than `maxRules` and any
  /// can go. So the list for a cap is the same whether it is reached at once or by way of looser caps.
  void shortenTo(Index maxRules);

 private:
  std::vector<DraftRule> pinnedRules();
  void blend(const std::vector<DraftRule>& pinned, Progress progress);
  void relabel(std::vector<DraftRule> rules);
  /// Spends `share` of the main search's effort.
  void search(double share, double heat, Index maxRules, Progress progress = {});
  void finish();

  const Dataset& data_;
  const ListSettings& settings_;
  Random random_{1};
  std::vector<Row> sample_;
  Vocabulary vocabulary_;
  Index leading_ = 0;
  /// Multiplies the cost of rules and conditions.
  double brevity_ = 1;
  /// The level search so far.
  std::vector<Step> walked_;
  /// The concepts that rules conclude, and each class's among them.
  Indices concepts_;
  Indices labels_;
  Committee committee_{data_, vocabulary_};
  std::vector<Row> blends_;
  /// The budget of the main search, and the share of it that mends the list after a rule is dropped.
  double steps_ = 0;
  double mendingShare_ = 0;
  std::unique_ptr<RowSets> rows_;
  std::unique_ptr<Draft> draft_;
  RuleSet list_;
};

}  // namespace roughcut::list
