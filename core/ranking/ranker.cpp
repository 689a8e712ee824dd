#include "core/ranking/ranker.hpp"

#include <algorithm>
#include <utility>

#include "core/base/error.hpp"
#include "core/ranking/sweep.hpp"
#include "core/ranking/trials.hpp"

namespace roughcut {
namespace {

/// The decisions whose best rows an answer cites.
constexpr std::size_t kMaxEvidence = 4;
/// With fewer distinct rows for each attribute, a fit finds patterns in chance, and is surer than it is
/// right.
constexpr Index kMinRowsPerAttribute = 10;
/// The cells that calibrating a vote of the best rows may compare, and the rows that it gets in any case.
constexpr double kCalibrationCells = 1e7;
constexpr double kMinCalibrationRows = 40;

}  // namespace

Ranker::Ranker(const Dataset& data, RankSettings settings, Progress progress)
    : data_(&data), settings_(std::move(settings)), match_(data, settings_.distances) {
  data.requireRows();
  measure_ =
      settings_.usesMeasure() ? makeMeasure(data, settings_.measure) : measureOfWeights(data, settings_);
  if (settings_.usesMeasure() && settings_.measure.kind == MeasureKind::fitted) {
    Fit fit = fitVote(data, match_.distances(), measure_->weights(), progress);
    measure_ = std::make_unique<AdditiveMeasure>(std::move(fit.weights));
    if (settings_.aggregate == Aggregate::choquet) {
      softVote_ = std::move(fit.vote);
      kernel_ = fit.kernel;
    }
  }
  scorer_ = makeScorer(data, settings_, *measure_);
}

void Ranker::markTuned(double accuracy) {
  const Count voters = softVote_ ? softVote_->voterCount() : settings_.voters;
  tuning_ = {settings_.measure.kind, settings_.distances, voters, accuracy,
             kernel_.sharpness,      kernel_.contrast};
}

Count Ranker::calibrationRows() const {
  if (softVote_)
    return data_->size() / kMinRowsPerAttribute < data_->attributeCount() ? kDefaultCalibrationRows : 0;
  const double cells = static_cast<double>(data_->size()) * data_->attributeCount();
  return static_cast<Count>(
      std::clamp<double>(kCalibrationCells / cells, kMinCalibrationRows, kDefaultCalibrationRows));
}

void Ranker::setCase(const Case& newCase, Index ownClass) {
  match_.setCase(newCase, ownClass);
  scorer_->prepare(match_);
}

std::vector<Vote> Ranker::votesOn(const Case& newCase, Index leftOut) {
  if (softVote_) return softVote_->hold(data_->filled(newCase), kernel_, leftOut).votes;
  setCase(newCase, leftOut == kNone ? kNone : data_->classes()[leftOut]);
  if (!tree_) tree_ = std::make_unique<BoxTree>(match_, *scorer_);
  Shortlist list(*data_, settings_.voters + (leftOut == kNone ? 0 : 1), 0);
  tree_->search(list);
  std::vector<Scored> best = list.settle();
  for (Scored& scored : best) scored.count -= scored.item == leftOut ? 1 : 0;
  std::erase_if(best, [](const Scored& scored) { return scored.count == 0; });
  return holdVote(*data_, best, settings_.voters);
}

double Ranker::creditLeftOut(Index item) {
  std::vector<Vote> votes = votesOn(caseOfItem(*data_, item), item);
  const std::span<const Vote> winners = std::span(votes).first(sortVotes(*data_, votes));
  const bool among = std::ranges::count(winners, data_->classes()[item], &Vote::classIndex) > 0;
  return among ? 1 / static_cast<double>(winners.size()) : 0;
}

Answer Ranker::decide(const Case& newCase) {
  std::vector<Vote> votes = votesOn(newCase);
  return answerOf(votes);
}

Answer Ranker::answerOf(std::vector<Vote>& votes) const {
  const Index winners = sortVotes(*data_, votes);
  Answer answer;
  answer.decision = data_->classConcept(votes.front().classIndex);
  answer.basis = Answer::Basis::rows;
  answer.shares.resize(data_->classCount());
  for (Index at = 0; at < votes.size(); ++at) {
    const Vote& vote = votes[at];
    const Index decision = data_->classConcept(vote.classIndex);
    answer.shares[vote.classIndex] = vote.share;
    answer.support += vote.weight;
    if (winners > 1 && at < winners) answer.tied.push_back(decision);
    if (at >= kMaxEvidence || vote.item == kNone) continue;
    const double score = scoreOf(softVote_ ? softVote_->costOf(vote.item) : vote.cost);
    answer.evidence.push_back(
        {Evidence::Kind::row, data_->rowsOf(vote.item).front(), decision, score, vote.share});
  }
  answer.score = answer.evidence.front().score;
  return answer;
}

Ranking Ranker::rank(const Case& newCase, Index top, Progress progress) {
  setCase(newCase);
  const std::vector<Scored> sorted = sweep(match_, *scorer_, settings_.voters, top, progress);
  std::vector<Vote> votes = softVote_ ? votesOn(newCase) : holdVote(*data_, sorted, settings_.voters);
  Ranking ranking;
  ranking.answer = answerOf(votes);
  ranking.standings = standingsOf(*data_, sorted, top);
  Bitset open(data_->classCount());
  for (Index at = 0; at < votes.size(); ++at) {
    if (!softVote_ || at == 0 || at < ranking.answer.tied.size()) open.set(votes[at].classIndex);
    if (votes[at].count == 0) continue;
    ranking.voted.push_back(data_->classConcept(votes[at].classIndex));
    ranking.voteCounts.push_back(votes[at].count);
    ranking.voteWeights.push_back(votes[at].weight);
  }
  const double best = sorted.front().cost;
  for (const Scored& scored : sorted) {
    if (scored.cost == best) open.set(data_->classes()[scored.item]);
  }
  // Only when the best score fills the whole list can rows beyond the list have it too.
  const bool cutShort = sorted.back().cost == best && sorted.size() < data_->size();
  for (Index classIndex = 0; classIndex < data_->classCount(); ++classIndex) {
    if (open.test(classIndex) || (cutShort && classReaches(match_, *scorer_, classIndex, best + kTie)))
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
                "This row has no score, as it takes no part: it is left out, its count is 0, or rows with "
                "missing cells are "
                "dropped.");
  }
  Gaps gaps(data_->attributeCount());
  match_.gapsOf(item, gaps);
  Explanation explanation = explanationOf(gaps, *scorer_, *measure_, settings_.aggregate);
  for (const Index attribute : explanation.attributes) {
    const Distance& distance = match_.distances()[attribute];
    const Distance::Point& point = match_.point(attribute);
    const Index code = data_->codes(attribute)[item];
    const bool measured = distance.measures(point) && code != data_->column(attribute).missingCode();
    explanation.codes.push_back(code);
    explanation.distances.push_back(distance(point, code));
    explanation.casePositions.push_back(measured ? point.position : NAN);
    explanation.rowPositions.push_back(measured ? distance.position(code) : NAN);
    explanation.scales.push_back(measured ? distance.spread() : NAN);
  }
  return explanation;
}

}  // namespace roughcut
