#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/base/work.hpp"
#include "core/ranking/box_tree.hpp"
#include "core/ranking/settings.hpp"
#include "core/ranking/standings.hpp"

namespace roughcut {

struct Verdict {
  /// A concept of the table's tree. When the vote is level, the tied one that is commonest in the table.
  Index decision = 0;
  /// Every decision of a level vote; empty when there is one winner.
  Indices tied;
  /// The best table row for the decision, and its score.
  Index row = 0;
  double score = 0;
};

struct Ranking {
  Verdict verdict;
  Standings standings;
  /// The voters' decisions, strongest first, with the sums of their counts and of their weights.
  Indices voted;
  std::vector<Count> voteCounts;
  std::vector<double> voteWeights;
  /// The decisions of the voters and of the rows with the best score, and the deepest concept above them all.
  Indices open;
  Index shared = 0;
};

/// Ranks a dataset's rows against new cases. It learns from the dataset alone, which must outlive it.
class Ranker {
 public:
  /// One that does nothing until configure().
  explicit Ranker(const Dataset& data) : data_(&data) {}
  Ranker(const Dataset& data, const RankSettings& settings, Progress progress = {}) : Ranker(data) {
    configure(settings, progress);
  }
  Ranker(Dataset&&, const RankSettings&, Progress = {}) = delete;

  /// Changes the settings, and keeps all that was learned and still holds.
  void configure(RankSettings settings, Progress progress = {});
  [[nodiscard]] const std::optional<Tuning>& tuning() const { return tuning_; }
  /// The measure, with its cache. After asking for another than the configured one, configure() again.
  Measure& measure(const MeasureSettings& settings);

  Ranking rank(const Case& newCase, Index top, Progress progress = {});
  /// The same verdict as rank(), by the fastest way for many cases.
  Verdict decide(const Case& newCase) { return verdictOf(nearest(newCase)); }
  /// The items that vote, best first. See Match::setCase() for `ownClass`.
  std::vector<Scored> nearest(const Case& newCase, Index ownClass = kNone);
  Explanation explain(const Case& newCase, Index row);

 private:
  void setCase(const Case& newCase, Index ownClass = kNone);
  [[nodiscard]] Verdict verdictOf(std::span<const Scored> sorted) const;

  const Dataset* data_;
  RankSettings settings_;
  std::optional<Tuning> tuning_;
  /// The last tuning, and the settings that it was asked for with.
  std::optional<Tuning> lastTuning_;
  RankSettings lastTuned_;
  std::unique_ptr<Measure> measure_;
  std::unique_ptr<Match> match_;
  std::unique_ptr<Scorer> scorer_;
  std::unique_ptr<BoxTree> tree_;
};

}  // namespace roughcut
