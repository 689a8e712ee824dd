// Neighbourhood component analysis (Goldberger, Roweis, Hinton and Salakhutdinov, 2004), for the vote of
// soft_vote.hpp. One row at a time is left out and decided by the others, and gradient steps raise the
// likelihood of its own decision. The unknowns are logarithms of factors on the starting values, so all stay
// positive, and a penalty on their squares keeps a small table near its start.
//
// The number of steps is fixed, and so is the number of voters in each, so the work does not grow with the
// table. Where the voters were only a sample, a second round fits sharpness and contrast to the vote itself,
// whose nearest rows are nearer.

#include "core/ranking/fitting.hpp"

#include <algorithm>
#include <numeric>

#include "core/base/random.hpp"
#include "core/base/sort.hpp"
#include "core/ranking/trials.hpp"

namespace roughcut {
namespace {

// These shape the model.
constexpr Kernel kStart{.sharpness = 30, .contrast = 2};
/// The penalty on each unknown's square, in units of one row's log-likelihood.
constexpr double kWeightPenalty = 10;
constexpr double kSharpnessPenalty = 0.3;
constexpr double kContrastPenalty = 3;

// These bound the work.
/// Of more attributes than this, those with the least starting weights get none.
constexpr std::size_t kMaxAttributes = 100;
constexpr Index kSteps = 60;
constexpr Index kKernelSteps = 16;
constexpr Index kRowsPerStep = 32;
/// A step has at most this many voters, and this many cells among them.
constexpr std::size_t kMaxVoters = 600;
constexpr std::size_t kMaxCells = 24000;
constexpr Index kStepsPerSample = 4;
/// An unknown moves about this far in the first step, and evenly less in each later one.
constexpr double kFirstMove = 0.12;

/// The logarithm of a factor, moved by Adam (Kingma and Ba, 2015).
class Unknown {
 public:
  explicit Unknown(double penalty) : penalty_(penalty) {}

  [[nodiscard]] double factor() const { return std::exp(value_); }
  /// Adds to the slope of the loss in this step.
  void pull(double slope) { slope_ += slope; }

  void step(double move, double tableRows) {
    constexpr double kMomentum = 0.7;
    constexpr double kMemory = 20;
    const double slope = slope_ / kRowsPerStep + penalty_ * value_ / tableRows;
    steps_ = std::min(steps_ + 1, kMemory);
    mean_ += (1 - kMomentum) * (slope - mean_);
    square_ += (slope * slope - square_) / steps_;
    value_ -= move * mean_ / (std::sqrt(square_) + 1e-6);
    slope_ = 0;
  }

 private:
  double penalty_;
  double value_ = 0;
  double slope_ = 0;
  double mean_ = 0;
  double square_ = 0;
  double steps_ = 0;
};

/// The attributes with the greatest weights above 0, in column order.
Indices strongest(std::span<const double> weights) {
  Indices attributes = firstIndices(weights.size());
  std::erase_if(attributes, [&](Index attribute) { return weights[attribute] == 0; });
  stableSortBy(attributes, [&](Index attribute) { return -weights[attribute]; });
  attributes.resize(std::min(attributes.size(), kMaxAttributes));
  std::sort(attributes.begin(), attributes.end());
  return attributes;
}

class Fitter {
 public:
  Fitter(const Dataset& data, std::span<const Distance> distances, std::span<const double> start)
      : data_(&data),
        voters_(data, distances, strongest(start)),
        scattered_(scatteredItems(data)),
        trials_(evenRows(data, scattered_, (kSteps + kKernelSteps) * kRowsPerStep)),
        factors_(voters_.attributes().size(), Unknown(kWeightPenalty)),
        sampleSize_(std::min({scattered_.size(), kMaxVoters, kMaxCells / factors_.size()})) {
    Random(1).shuffle(trials_);
    double sum = 0;
    for (const Index attribute : voters_.attributes()) sum += start[attribute];
    for (const Index attribute : voters_.attributes()) start_.push_back(start[attribute] / sum);
  }

  Fit run(Progress progress) {
    const bool sampled = sampleSize_ < scattered_.size();
    for (Index step = 0; step < kSteps; ++step) {
      progress.report(step, kSteps + kKernelSteps);
      if (step == 0 || (sampled && step % kStepsPerSample == 0)) seatSample();
      const std::vector<double> rates = this->rates();
      for (Index row = 0; row < kRowsPerStep; ++row) pullWeights(nextTrial(), rates);
      const double move = kFirstMove * (kSteps - step) / kSteps;
      for (Unknown& factor : factors_) factor.step(move, data_->total());
      stepKernel(move);
    }
    std::vector<double> weights = rates();
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    Fit fit{std::vector<double>(data_->attributeCount()), {}, {}};
    for (Index column = 0; column < weights.size(); ++column)
      fit.weights[voters_.attributes()[column]] = weights[column] /= sum;
    fit.vote = std::make_unique<SoftVote>(*data_, std::move(voters_), scattered_, std::move(weights));
    const auto kernel = [&, base = sum / sharpness_.factor()] {
      return Kernel{base * sharpness_.factor(), contrast()};
    };
    for (Index step = 0; sampled && step < kKernelSteps; ++step) {
      for (Index row = 0; row < kRowsPerStep; ++row) pullKernel(nextTrial(), *fit.vote, kernel());
      stepKernel(kFirstMove * (kKernelSteps - step) / kKernelSteps);
    }
    fit.kernel = kernel();
    return fit;
  }

 private:
  Index nextTrial() { return trials_[trialsUsed_++]; }
  [[nodiscard]] double contrast() const { return kStart.contrast * contrast_.factor(); }

  /// By column: the sharpness times the weight.
  [[nodiscard]] std::vector<double> rates() const {
    std::vector<double> rates = start_;
    for (Index column = 0; column < rates.size(); ++column)
      rates[column] *= kStart.sharpness * sharpness_.factor() * factors_[column].factor();
    return rates;
  }

  void stepKernel(double move) {
    sharpness_.step(move, data_->total());
    contrast_.step(move, data_->total());
  }

  /// Seats the next stretch of the scattered items.
  void seatSample() {
    Indices items(sampleSize_);
    sampleRows_.assign(data_->classCount(), 0);
    for (Index& item : items) {
      item = scattered_[itemsUsed_++ % scattered_.size()];
      sampleRows_[data_->classes()[item]] += data_->counts()[item];
    }
    voters_.seat(items, 0);
  }

  /// Pulls the contrast, and returns by class the slope of the loss, −ln(the own class's share), in the
  /// class's weight.
  std::vector<double> slopesOf(const Ballot& ballot, Index ownClass) {
    std::vector<double> slopes(ballot.votes.size());
    const double power = contrast();
    double mean = 0;
    for (const Vote& vote : ballot.votes) {
      const Index at = vote.classIndex;
      const double surplus = power * (vote.share - (at == ownClass ? 1 : 0));
      contrast_.pull(surplus * std::log(ballot.lifts[at]));
      slopes[at] = surplus / ballot.lifts[at] * ballot.liftRates[at] / ballot.total;
      mean += slopes[at] * vote.weight / ballot.total;
    }
    for (double& slope : slopes) slope -= mean;
    return slopes;
  }

  /// Decides a row of an item by the sample, and adds the slopes of its loss to all unknowns.
  void pullWeights(Index trial, const std::vector<double>& rates) {
    const std::span<const Voters::Seat> seats = voters_.seats();
    const std::size_t size = seats.size();
    const Index ownClass = data_->classes()[trial];
    voters_.setItem(trial);
    gaps_.resize(size * rates.size());
    weights_.assign(size, 0);
    for (Index column = 0; column < rates.size(); ++column)
      voters_.addGaps(column, 0, static_cast<float>(rates[column]),
                      std::span(gaps_).subspan(column * size, size), weights_.data());
    std::vector<double> rows = sampleRows_;
    const auto own = std::ranges::find(seats, trial, &Voters::Seat::item);
    if (own != seats.end()) {
      --rows[ownClass];
      if (own->count == 1) weights_[own - seats.begin()] = INFINITY;
    }
    costsToWeights(weights_);
    ballot_.reset(data_->classCount());
    for (std::size_t at = 0; at < size; ++at) {
      weights_[at] *= static_cast<float>(seats[at].countWithout(trial));
      ballot_.votes[seats[at].classIndex].weight += weights_[at];
    }
    ballot_.settle(*data_, rows, contrast());
    const std::vector<double> slopes = slopesOf(ballot_, ownClass);
    for (std::size_t at = 0; at < size; ++at)
      weights_[at] *= static_cast<float>(slopes[seats[at].classIndex]);
    for (Index column = 0; column < rates.size(); ++column) {
      const double slope = -rates[column] * dotProduct(&gaps_[column * size], weights_.data(), size);
      factors_[column].pull(slope);
      sharpness_.pull(slope);
    }
  }

  /// Likewise by the vote itself, for sharpness and contrast alone.
  void pullKernel(Index trial, SoftVote& vote, const Kernel& kernel) {
    const std::vector<double> slopes =
        slopesOf(vote.hold(caseOfItem(*data_, trial), kernel, trial), data_->classes()[trial]);
    sharpness_.pull(-kernel.sharpness *
                    std::inner_product(slopes.begin(), slopes.end(), vote.weightedCosts().begin(), 0.0));
  }

  const Dataset* data_;
  Voters voters_;
  Indices scattered_;
  Indices trials_;
  /// By column of the voters.
  std::vector<double> start_;
  std::vector<Unknown> factors_;
  Unknown sharpness_{kSharpnessPenalty};
  Unknown contrast_{kContrastPenalty};
  std::size_t sampleSize_;
  std::size_t itemsUsed_ = 0;
  std::size_t trialsUsed_ = 0;
  /// By class.
  std::vector<double> sampleRows_;
  // For the trial at hand: the gaps by column and voter, and each voter's cost, then weight, then slope.
  std::vector<float> gaps_;
  std::vector<float> weights_;
  Ballot ballot_;
};

}  // namespace

Fit fitVote(const Dataset& data, std::span<const Distance> distances, std::span<const double> start,
            Progress progress) {
  return Fitter(data, distances, start).run(progress);
}

}  // namespace roughcut
