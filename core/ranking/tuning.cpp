#include "core/ranking/tuning.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <exception>

#include "core/base/error.hpp"
#include "core/ranking/ranker.hpp"
#include "core/ranking/vote.hpp"

namespace roughcut {
namespace {

struct Candidate {
  MeasureKind measure;
  DistanceKind distances;
  /// The largest tables that it is tried on, as it costs more than it gains beyond.
  double mostCells;
  Index mostAttributes;
};

/// The usual choice is the first candidate that exists, and any other must beat it by a margin. The first
/// here does best on most tables.
constexpr std::array kCandidates{Candidate{MeasureKind::relevance, DistanceKind::learned, 1e99, kNone},
                                 Candidate{MeasureKind::relevance, DistanceKind::plain, 2e6, kNone},
                                 Candidate{MeasureKind::dependency, DistanceKind::plain, 2e5, 40},
                                 Candidate{MeasureKind::information, DistanceKind::learned, 5e3, 20}};
constexpr std::array<Count, 7> kVoters{1, 3, 5, 8, 13, 21, 34};
constexpr Count kUsualVoters = 13;
/// A table of fewer rows tells too little to leave the default settings, so they are its usual choice.
constexpr Count kFewRows = 30;
constexpr std::array<std::size_t, 4> kOrderForFewRows{2, 1, 0, 3};
constexpr Count kRowsPerVoter = 4;
/// The margins, in standard errors of the difference: for other voters, and for another candidate.
constexpr double kVotersMargin = 0.5;
constexpr double kCandidateMargin = 1;
/// From this many trials on, at each doubling, a candidate that trails the usual choice is dropped.
constexpr std::size_t kFirstCheck = 64;
/// How many cells the trials of one candidate may compare, and the bounds on their number.
constexpr double kComparisons = 1e8;
constexpr double kFewestTrials = 50;
constexpr double kMostTrials = 2000;
constexpr double kRounding = 1e-6;

std::uint64_t mixed(std::uint64_t value) {
  value = (value ^ value >> 32U) * 0x9E3779B97F4A7C15;
  return (value ^ value >> 29U) * 0xBF58476D1CE4E5B9;
}

/// The items to leave out, in a scattered order. It knows a value or a class only by its rows, never by name.
Indices trialItems(const Dataset& data, std::size_t count) {
  std::vector<std::uint64_t> keys(data.size());
  for (Index item = 0; item < data.size(); ++item) keys[item] = mixed(data.classTotal(data.classes()[item]));
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
    const std::span<const Index> codes = data.codes(attribute);
    std::vector<std::uint64_t> marks(data.column(attribute).codeCount());
    for (Index item = 0; item < data.size(); ++item) marks[codes[item]] += keys[item] * data.counts()[item];
    const bool ordered = data.column(attribute).scale != Scale::nominal;
    for (Index item = 0; item < data.size(); ++item)
      keys[item] = mixed(keys[item] + (ordered ? codes[item] + 1 : mixed(marks[codes[item]])));
  }
  for (Index item = 0; item < data.size(); ++item) keys[item] = (keys[item] & ~std::uint64_t{kNone}) | item;
  std::sort(keys.begin(), keys.end());
  Indices items(std::min(count, keys.size()));
  for (Index at = 0; at < items.size(); ++at) items[at] = static_cast<Index>(keys[at]);
  return items;
}

using ByVoters = std::array<double, kVoters.size()>;

/// How rightly the other rows decide one of an item's rows. A level vote earns its share.
ByVoters creditFor(const Dataset& data, Ranker& ranker, Index item) {
  const Index own = data.classes()[item];
  std::vector<Scored> others = ranker.nearest(caseOf(data.table(), data.rowsOf(item).front()), own);
  for (Scored& other : others) other.count -= other.item == item ? 1 : 0;
  std::erase_if(others, [](const Scored& other) { return other.count == 0; });
  ByVoters credit{};
  for (std::size_t at = 0; at < kVoters.size() && !others.empty(); ++at) {
    const std::vector<Vote> votes = holdVote(data, others, kVoters[at]);
    const Index winners = winnerCount(votes);
    for (Index place = 0; place < winners; ++place)
      credit[at] += votes[place].classIndex == own ? 1.0 / winners : 0;
  }
  return credit;
}

/// A candidate's trials so far, in rows, beside those of the usual choice.
struct Record {
  double rows = 0;
  double usualRight = 0;
  ByVoters right{};
  ByVoters disagreement{};

  void add(const ByVoters& credit, double usual, Count count) {
    rows += count;
    usualRight += count * usual;
    for (std::size_t at = 0; at < kVoters.size(); ++at) {
      right[at] += count * credit[at];
      disagreement[at] += count * (credit[at] - usual) * (credit[at] - usual);
    }
  }

  /// Averaged with the neighbouring numbers of voters, which tempers luck, and less the margin.
  [[nodiscard]] double merit(std::size_t at, std::size_t last, double margin) const {
    const double around = right[at == 0 ? 0 : at - 1] + right[std::min(at + 1, last)];
    return right[at] / 2 + around / 4 - margin * std::sqrt(disagreement[at]);
  }
};

class Tuner {
 public:
  Tuner(const Dataset& data, RankSettings settings)
      : data_(&data),
        settings_(std::move(settings)),
        ranker_(data),
        cells_(static_cast<double>(data.size()) * data.attributeCount()),
        items_(trialItems(
            data, static_cast<std::size_t>(std::clamp(kComparisons / cells_, kFewestTrials, kMostTrials)))) {
    settings_.tune = false;
    settings_.voters = kVoters.back() + 1;
    const double usual =
        data.total() < kFewRows ? 1 : std::min<double>(kUsualVoters, std::sqrt(data.total()));
    while (kVoters[usualAt_ + 1] <= usual) ++usualAt_;
    while (lastAt_ > 0 && kVoters[lastAt_] * kRowsPerVoter > data.total()) --lastAt_;
  }

  void consider(const Candidate& candidate, Progress progress) {
    const bool first = usual_.empty();
    if (!prepare(candidate)) return;
    Record record;
    for (std::size_t at = 0; at < items_.size(); ++at) {
      const bool trails = std::ranges::max(record.right) < record.usualRight - kRounding;
      if (at >= kFirstCheck && std::has_single_bit(at) && trails) return;
      progress.report(at, items_.size());
      const ByVoters credit = creditFor(*data_, ranker_, items_[at]);
      if (first) usual_.push_back(credit[usualAt_]);
      record.add(credit, usual_[at], data_->counts()[items_[at]]);
    }
    const double margin = (first ? kVotersMargin : kCandidateMargin) * (data_->total() < kFewRows ? 2 : 1);
    for (std::size_t at = 0; at <= lastAt_; ++at) {
      // Of equal merits, the one nearest to the usual number of voters wins, unless it takes fewer never to
      // err.
      const double merit = record.merit(at, lastAt_, margin);
      const bool nearer = first && at <= usualAt_ && merit < record.rows;
      if (merit < merit_ + (nearer ? -kRounding : kRounding)) continue;
      merit_ = merit;
      best_ = {candidate.measure, candidate.distances, kVoters[at], record.right[at] / record.rows};
    }
  }

  /// Throws when no candidate exists for the table.
  [[nodiscard]] const Tuning& best() const {
    if (usual_.empty()) std::rethrow_exception(failure_);
    return best_;
  }

 private:
  /// False for a candidate that need not or cannot be tried.
  bool prepare(const Candidate& candidate) {
    if (best_.accuracy == 1 || cells_ > candidate.mostCells ||
        data_->attributeCount() > candidate.mostAttributes)
      return false;
    if (!settings_.usesMeasure() && candidate.measure != kCandidates[0].measure) return false;
    settings_.measure.kind = candidate.measure;
    settings_.distances = candidate.distances;
    try {
      ranker_.configure(settings_);
    } catch (const Error&) {
      failure_ = std::current_exception();
      return false;
    }
    return true;
  }

  const Dataset* data_;
  RankSettings settings_;
  Ranker ranker_;
  double cells_;
  Indices items_;
  /// The usual choice's credit for each item.
  std::vector<double> usual_;
  /// Places in kVoters: the usual number, and the greatest that the table has the rows for.
  std::size_t usualAt_ = 0;
  std::size_t lastAt_ = kVoters.size() - 1;
  std::exception_ptr failure_;
  Tuning best_;
  double merit_ = -1e99;
};

}  // namespace

Tuning tune(const Dataset& data, const RankSettings& settings, Progress progress) {
  Tuner tuner(data, settings);
  for (std::size_t at = 0; at < kCandidates.size(); ++at)
    tuner.consider(kCandidates[data.total() < kFewRows ? kOrderForFewRows[at] : at],
                   progress.part(at, kCandidates.size()));
  return tuner.best();
}

}  // namespace roughcut
