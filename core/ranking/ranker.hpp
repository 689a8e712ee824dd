#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/model/model.hpp"
#include "core/ranking/box_tree.hpp"
#include "core/ranking/fitting.hpp"
#include "core/ranking/standings.hpp"

namespace roughcut {

struct Ranking {
  Answer answer;
  Standings standings;
  /// The decisions that have voters, strongest first, with the sums of their counts and of their weights.
  Indices voted;
  std::vector<Count> voteCounts;
  std::vector<double> voteWeights;
  /// The decisions that the best rows leave open, and the deepest concept above them all: those of the rows
  /// with the best score, and of the voters or, where every row votes, of the winners.
  Indices open;
  Index shared = 0;
};

/// Scores a dataset's rows against a case, and lets the best of them vote. It learns from the dataset alone,
/// which must outlive it. It takes its settings as they are: fit() is what tunes them.
class Ranker final : public Model {
 public:
  Ranker(const Dataset& data, RankSettings settings, Progress progress = {});
  Ranker(Dataset&&, RankSettings, Progress = {}) = delete;

  Answer decide(const Case& newCase) override;
  [[nodiscard]] Count calibrationRows() const override;

  Ranking rank(const Case& newCase, Index top, Progress progress = {});
  Explanation explain(const Case& newCase, Index row);
  /// How rightly the other rows decide a row of this item, from 0 to 1. A tied vote earns its share.
  double creditLeftOut(Index item);

  [[nodiscard]] const RankSettings& settings() const { return settings_; }
  [[nodiscard]] Measure& measure() { return *measure_; }
  /// Set on the ranker that tuning picked.
  [[nodiscard]] const std::optional<Tuning>& tuning() const { return tuning_; }
  void markTuned(double accuracy);

 private:
  void setCase(const Case& newCase, Index ownClass = kNone);
  /// With `leftOut`, the case is a row of that item, and that row does not vote.
  std::vector<Vote> votesOn(const Case& newCase, Index leftOut = kNone);
  /// Sorts the votes too.
  Answer answerOf(std::vector<Vote>& votes) const;

  const Dataset* data_;
  RankSettings settings_;
  Match match_;
  std::unique_ptr<Measure> measure_;
  std::unique_ptr<Scorer> scorer_;
  /// Either every row votes, or the best ones, which a tree finds.
  std::unique_ptr<SoftVote> softVote_;
  Kernel kernel_;
  std::unique_ptr<BoxTree> tree_;
  std::optional<Tuning> tuning_;
};

}  // namespace roughcut
