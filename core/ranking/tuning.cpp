#include "core/ranking/tuning.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/error.hpp"
#include "core/ranking/trials.hpp"

namespace roughcut {
namespace {

// These shape the model.
/// Where only the best rows vote, they are the square root of all rows, up to this many.
constexpr double kMaxVoters = 13;
/// The paper's method must lead by this many standard errors.
constexpr double kMargin = 2;

// These bound the work.
/// The rows that are left out in turn: to compare two methods, and only to score one's accuracy.
constexpr Count kTrialsToCompare = 300;
constexpr Count kTrialsToScore = 100;
/// The paper's method is tried on tables up to this size, and dropped once it trails by this many rows.
constexpr double kMaxPaperCells = 1e5;
constexpr Index kMaxPaperAttributes = 24;
constexpr double kMaxDeficit = 3;

/// How many rows the paper's method decides rightly beyond these credits, if that is more than chance; else
/// 0.
double clearLead(Ranker& paper, const Indices& trials, const std::vector<double>& credits) {
  double lead = 0;
  double variance = 0;
  for (std::size_t at = 0; at < trials.size() && lead > -kMaxDeficit; ++at) {
    const double gain = paper.creditLeftOut(trials[at]) - credits[at];
    lead += gain;
    variance += gain * gain;
  }
  return lead > kMargin * std::sqrt(variance) ? lead : 0;
}

}  // namespace

std::unique_ptr<Ranker> makeRanker(const Dataset& data, const RankSettings& settings, Progress progress) {
  if (!settings.tune) return std::make_unique<Ranker>(data, settings, progress);
  RankSettings tried = settings;
  tried.measure = {.kind = MeasureKind::fitted, .capacity = {}};
  tried.distances = DistanceKind::learned;
  tried.voters = static_cast<Count>(std::min(kMaxVoters, std::sqrt(data.total())));
  auto best = std::make_unique<Ranker>(data, tried, progress);

  const bool compares = data.attributeCount() <= kMaxPaperAttributes &&
                        static_cast<double>(data.size()) * data.attributeCount() <= kMaxPaperCells;
  const Count trialCount = std::min(data.total(), compares ? kTrialsToCompare : kTrialsToScore);
  const Indices trials = evenRows(data, scatteredItems(data), trialCount);
  std::vector<double> credits;
  for (const Index item : trials) credits.push_back(best->creditLeftOut(item));
  double right = std::accumulate(credits.begin(), credits.end(), 0.0);
  const auto rows = static_cast<double>(trials.size());

  const bool beatable = rows - right > kMargin * kMargin;
  if (compares && beatable) {
    tried.measure = {};
    tried.distances = DistanceKind::plain;
    tried.voters = 1;
    try {
      auto paper = std::make_unique<Ranker>(data, tried);
      const double lead = clearLead(*paper, trials, credits);
      right += lead;
      if (lead > 0) best = std::move(paper);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): with γ = 0 there is nothing to compare.
    }
  }
  best->markTuned(right / rows);
  return best;
}

}  // namespace roughcut
