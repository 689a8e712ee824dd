#include "core/ranking/ranker.hpp"

#include <algorithm>
#include <utility>

#include "core/base/error.hpp"
#include "core/ranking/sweep.hpp"
#include "core/ranking/tuning.hpp"
#include "core/ranking/vote.hpp"

namespace roughcut {

void Ranker::configure(RankSettings settings, Progress progress) {
  data_->requireRows();
  tuning_.reset();
  if (settings.tune) {
    settings.measure = {};
    settings.distances = {};
    settings.voters = 1;
    if (!lastTuning_ || settings != lastTuned_) {
      lastTuning_ = tune(*data_, settings, progress);
      lastTuned_ = settings;
    }
    tuning_ = lastTuning_;
    settings.measure.kind = lastTuning_->measure;
    settings.distances = lastTuning_->distances;
    settings.voters = lastTuning_->voters;
  }
  if (scorer_ && settings == settings_) return;
  tree_.reset();
  scorer_.reset();
  settings_ = std::move(settings);
  if (!match_ || match_->kind() != settings_.distances)
    match_ = std::make_unique<Match>(*data_, settings_.distances);
  scorer_ = settings_.usesMeasure() ? makeIntegral(settings_.aggregate, measure(settings_.measure))
                                    : makeWeighted(*data_, settings_);
}

Measure& Ranker::measure(const MeasureSettings& settings) {
  if (!measure_ || measure_->settings() != settings) {
    tree_.reset();
    scorer_.reset();
    measure_.reset();
    measure_ = std::make_unique<Measure>(*data_, settings);
  }
  return *measure_;
}

void Ranker::setCase(const Case& newCase, Index ownClass) {
  match_->setCase(newCase, ownClass);
  scorer_->prepare(*match_);
}

Verdict Ranker::verdictOf(std::span<const Scored> sorted) const {
  const std::vector<Vote> votes = holdVote(*data_, sorted, settings_.voters);
  const Vote& winner = votes.front();
  Verdict verdict{data_->classConcept(winner.classIndex), {}, winner.best.row, scoreOf(winner.best.cost)};
  const Index winners = winnerCount(votes);
  for (Index at = 0; at < winners && winners > 1; ++at)
    verdict.tied.push_back(data_->classConcept(votes[at].classIndex));
  return verdict;
}

std::vector<Scored> Ranker::nearest(const Case& newCase, Index ownClass) {
  setCase(newCase, ownClass);
  if (!tree_) tree_ = std::make_unique<BoxTree>(*match_, *scorer_);
  Shortlist list(*data_, settings_.voters, 0);
  tree_->search(list);
  return list.settle();
}

Ranking Ranker::rank(const Case& newCase, Index top, Progress progress) {
  setCase(newCase);
  const std::vector<Scored> sorted = sweep(*match_, *scorer_, settings_.voters, top, progress);
  Ranking ranking;
  ranking.verdict = verdictOf(sorted);
  ranking.standings = standingsOf(*data_, sorted, top);
  Bitset open(data_->classCount());
  for (const Vote& vote : holdVote(*data_, sorted, settings_.voters)) {
    ranking.voted.push_back(data_->classConcept(vote.classIndex));
    ranking.voteCounts.push_back(vote.count);
    ranking.voteWeights.push_back(vote.weight);
    open.set(vote.classIndex);
  }
  const double best = sorted.front().cost;
  for (const Scored& scored : sorted) {
    if (scored.cost == best) open.set(data_->classes()[scored.item]);
  }
  // Only when the best score fills the whole list can rows beyond the list have it too.
  const bool cutShort = sorted.back().cost == best && sorted.size() < data_->size();
  for (Index classIndex = 0; classIndex < data_->classCount(); ++classIndex) {
    if (open.test(classIndex) || (cutShort && classReaches(*match_, *scorer_, classIndex, best + kLevel)))
      ranking.open.push_back(data_->classConcept(classIndex));
  }
  ranking.shared = data_->table().tree.commonAncestor(ranking.open);
  return ranking;
}

Explanation Ranker::explain(const Case& newCase, Index row) {
  setCase(newCase);
  const Index item = data_->itemOf(row);
  if (item == kNone) {
    throw Error("row-left-out",
                "This row has no score, as it takes no part: its count is 0, or rows with missing cells are "
                "dropped.");
  }
  Gaps gaps(data_->attributeCount());
  match_->gapsOf(item, gaps);
  Explanation explanation = explanationOf(gaps, *scorer_, settings_.aggregate);
  for (const Index attribute : explanation.attributes) {
    explanation.codes.push_back(data_->codes(attribute)[item]);
    explanation.distances.push_back(match_->distance(attribute, explanation.codes.back()));
  }
  return explanation;
}

}  // namespace roughcut
