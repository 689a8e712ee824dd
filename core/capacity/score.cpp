// Choquistic regression (Fallah Tehrani, Cheng, Dembczyński and Hüllermeier, 2012), for any number of grades.
// The 2-additive Choquet integrals are exactly the mixtures of single criteria, minima of two and maxima of
// two. So an ordinal regression on those features, with no negative weight, is a monotone capacity once its
// weights are divided by their sum.

#include "core/capacity/score.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/error.hpp"
#include "core/capacity/ordinal_regression.hpp"
#include "core/dominance/directions.hpp"

namespace roughcut {
namespace {

/// A single's penalty only keeps it finite where the grades are separable. A pair must earn its place.
constexpr Penalty kSinglePenalty{0, 0.001};
constexpr Penalty kPairPenalty{0.1, 0.01};
/// Of more conditions than this, only those that rise most with the grade are fitted. The others' penalty
/// keeps them at 0.
constexpr std::size_t kMaxFitted = 150;
constexpr Penalty kBarred{1e100, 0};
/// A nominal value's mean grade is drawn to the table's as by this many rows.
constexpr double kPriorRows = 10;
/// Pairs are tried among the weightiest criteria: this many at most, and as many as these cells hold.
constexpr double kMaxPaired = 12;
constexpr double kMaxPairCells = 2e7;

/// The count-weighted mean of the items' values that are not NaN.
template <class Value>
double meanOf(const Dataset& data, Value value) {
  double sum = 0;
  double total = 0;
  for (Index item = 0; item < data.size(); ++item) {
    const double next = value(item);
    if (std::isnan(next)) continue;
    sum += next * data.counts()[item];
    total += data.counts()[item];
  }
  return total > 0 ? sum / total : 0;
}

std::vector<double> meanGradesOf(const Dataset& data, Index attribute, const Indices& grades, double prior) {
  std::vector<double> means(data.column(attribute).codeCount());
  std::vector<double> sizes(means.size());
  for (Index item = 0; item < data.size(); ++item) {
    means[data.codes(attribute)[item]] += static_cast<double>(grades[item]) * data.counts()[item];
    sizes[data.codes(attribute)[item]] += data.counts()[item];
  }
  for (Index code = 0; code < means.size(); ++code)
    means[code] = sizes[code] > 0 ? (means[code] + kPriorRows * prior) / (sizes[code] + kPriorRows) : NAN;
  means.pop_back();
  return means;
}

Indices classesByGrade(const Dataset& data) {
  Indices classes;
  for (const Index grade : data.table().grades) {
    for (Index at = 0; at < data.classCount(); ++at) {
      if (data.classConcept(at) == grade) classes.push_back(at);
    }
  }
  if (classes.size() < data.classCount()) {
    throw Error(
        "not-ordered",
        "A fitted score needs an ordered decision. Make the decision ordinal, with its values in order "
        "from worst to best.");
  }
  return classes;
}

/// The columns' own, and where they have none, those that the grades suggest.
std::vector<Direction> directionsOf(const Dataset& data, const Indices& grades) {
  std::vector<Direction> directions = proposeDirections(data, grades);
  for (Index attribute = 0; attribute < directions.size(); ++attribute) {
    if (data.column(attribute).direction != Direction::none)
      directions[attribute] = data.column(attribute).direction;
  }
  return directions;
}

/// Screens the conditions by their correlation with the grade (Fan and Lv, 2008).
std::vector<Penalty> singlePenalties(const Dataset& data, const Graded& singles) {
  const std::size_t n = singles.features.size();
  std::vector penalties(n, n <= kMaxFitted ? kSinglePenalty : kBarred);
  if (n <= kMaxFitted) return penalties;
  std::vector<double> rises;
  for (const std::vector<double>& feature : singles.features) {
    double total = 0;
    double rise = 0;
    double spread = 0;
    for (Index item = 0; item < data.size(); ++item) total += feature[item] * data.counts()[item];
    for (Index item = 0; item < data.size(); ++item) {
      const double offset = feature[item] - total / data.total();
      rise += offset * singles.grades[item] * data.counts()[item];
      spread += offset * offset * data.counts()[item];
    }
    rises.push_back(spread > 0 ? rise / std::sqrt(spread) : 0);
  }
  for (std::size_t picked = 0; picked < kMaxFitted; ++picked) {
    const auto best = std::ranges::max_element(rises);
    penalties[best - rises.begin()] = kSinglePenalty;
    *best = -HUGE_VAL;
  }
  return penalties;
}

/// Marks the criteria among which pairs are tried.
std::vector<bool> pairedCriteria(const Graded& singles, const std::vector<Penalty>& penalties,
                                 Progress progress) {
  const std::size_t n = singles.features.size();
  const double affordable = std::sqrt(kMaxPairCells / static_cast<double>(singles.grades.size()));
  const auto count = static_cast<std::size_t>(std::min(kMaxPaired, affordable));
  std::vector<bool> paired(n, n <= count);
  if (n <= count) return paired;
  std::vector<double> weights = fitOrdinal(singles, penalties, progress).weights;
  for (std::size_t picked = 0; picked < count; ++picked) {
    const auto best = std::ranges::max_element(weights);
    paired[best - weights.begin()] = true;
    *best = -1;
  }
  return paired;
}

}  // namespace

Utility::Utility(const Dataset& data, Index attribute, bool cost, const Indices& grades)
    : criterion_{attribute, cost && data.column(attribute).scale != Scale::nominal, INFINITY, -INFINITY},
      nominal_(data.column(attribute).scale == Scale::nominal) {
  const Column& column = data.column(attribute);
  const double meanGrade = meanOf(data, [&](Index item) { return grades[item]; });
  if (nominal_) meanGrades_ = meanGradesOf(data, attribute, grades, meanGrade);
  const auto number = [&](Index item) { return numberOf(Cell::of(column, data.codes(attribute)[item])); };
  for (Index item = 0; item < data.size(); ++item) {
    criterion_.least = std::fmin(criterion_.least, number(item));
    criterion_.greatest = std::fmax(criterion_.greatest, number(item));
  }
  if (criterion_.least > criterion_.greatest) criterion_.least = criterion_.greatest = 0;
  mean_ = placeInRange(meanOf(data, number), criterion_);
}

double Utility::numberOf(const Cell& cell) const {
  if (!nominal_) return cell.number;
  return cell.code >= 0 && std::cmp_less(cell.code, meanGrades_.size()) ? meanGrades_[cell.code] : NAN;
}

double Utility::operator()(const Cell& cell) const {
  const double number = numberOf(cell);
  return std::isnan(number) ? mean_ : placeInRange(number, criterion_);
}

ScoreModel::ScoreModel(const Dataset& data, Progress progress) : data_(data), classes_(classesByGrade(data)) {
  data.requireRows();
  const Index n = data.attributeCount();
  Indices gradeOfClass(classes_.size());
  for (Index grade = 0; grade < classes_.size(); ++grade) gradeOfClass[classes_[grade]] = grade;
  Graded observed{data.classCount(), {}, data.counts(), {}};
  for (const Index itemClass : data.classes()) observed.grades.push_back(gradeOfClass[itemClass]);

  const std::vector<Direction> directions = directionsOf(data, grades());
  auto& features = observed.features;
  for (Index attribute = 0; attribute < n; ++attribute) {
    const Utility& utility =
        utilities_.emplace_back(data, attribute, directions[attribute] == Direction::cost, observed.grades);
    features.emplace_back();
    for (const Index code : data.codes(attribute))
      features.back().push_back(utility(Cell::of(data.column(attribute), code)));
  }
  std::vector<Penalty> penalties = singlePenalties(data, observed);
  const std::vector<bool> paired = pairedCriteria(observed, penalties, progress.part(0, 2));
  forEachPair(n, [&](Index i, Index j, std::size_t /*pair*/) {
    if (!paired[i] || !paired[j]) return;
    std::vector<double> lesser = features[i];
    std::vector<double> greater = features[j];
    for (Index item = 0; item < data.size(); ++item) {
      if (lesser[item] > greater[item]) std::swap(lesser[item], greater[item]);
    }
    features.push_back(std::move(lesser));
    features.push_back(std::move(greater));
  });
  penalties.resize(features.size(), kPairPenalty);
  auto [weights, borders] = fitOrdinal(std::move(observed), penalties, progress.part(1, 2));

  offsets_ = std::move(borders);
  steepness_ = std::accumulate(weights.begin(), weights.end(), 0.0);
  if (steepness_ == 0) std::fill_n(weights.begin(), n, 1.0 / n);
  for (double& weight : weights) weight /= steepness_ > 0 ? steepness_ : 1;
  capacity_ = {n, Terms(termCount(n))};
  std::copy_n(weights.begin(), n, capacity_.terms.begin());
  const double* next = weights.data() + n;
  forEachPair(n, [&](Index i, Index j, std::size_t pair) {
    if (!paired[i] || !paired[j]) return;
    const double ofLesser = *next++;
    const double ofGreater = *next++;
    capacity_.terms[pair] = ofLesser - ofGreater;
    capacity_.terms[i] += (ofLesser + ofGreater) / 2;
    capacity_.terms[j] += (ofLesser + ofGreater) / 2;
  });
}

Indices ScoreModel::grades() const {
  Indices concepts;
  for (const Index at : classes_) concepts.push_back(data_.classConcept(at));
  return concepts;
}

std::vector<double> ScoreModel::borders() const {
  std::vector<double> borders;
  borders.reserve(offsets_.size());
  for (const double offset : offsets_)
    borders.push_back(steepness_ > 0 ? offset / steepness_ : (offset < 0 ? -INFINITY : INFINITY));
  return borders;
}

Answer ScoreModel::decide(const Case& newCase) {
  const Case cells = data_.filled(newCase);
  std::vector<double> values;
  values.reserve(cells.size());
  for (Index at = 0; at < cells.size(); ++at) values.push_back(utilities_[at](cells[at]));

  Answer answer;
  answer.basis = Answer::Basis::score;
  answer.score = capacity_.integral(values);
  const double logOdds = steepness_ * answer.score;
  const std::vector<double> shares = gradeShares(offsets_, logOdds);
  answer.shares.resize(shares.size());
  for (Index grade = 0; grade < shares.size(); ++grade) answer.shares[classes_[grade]] = shares[grade];
  const Index decided = classes_[std::ranges::lower_bound(offsets_, logOdds) - offsets_.begin()];
  answer.decision = data_.classConcept(decided);
  const std::vector<double> parts = capacity_.parts(values);
  const auto most = static_cast<Index>(std::ranges::max_element(parts) - parts.begin());
  if (parts[most] > 0)
    answer.evidence = {
        {Evidence::Kind::criterion, most, answer.decision, parts[most], answer.shares[decided]}};
  return answer;
}

std::unique_ptr<Model> fit(TrainingSet& data, const ScoreSettings& /*settings*/, Progress progress) {
  return std::make_unique<ScoreModel>(data, progress);
}

}  // namespace roughcut
