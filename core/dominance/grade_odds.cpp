#include "core/dominance/grade_odds.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/base/work.hpp"
#include "core/model/shares.hpp"

namespace roughcut {
namespace {

/// The penalty on half the square of a rule's weight, and of a grade's base.
constexpr double kWeightPenalty = 1;
constexpr double kBasePenalty = 0.01;

/// The fit ends when no number moves by more than this, or after so many rounds or steps.
constexpr double kSettled = 0.002;
constexpr Index kMaxRounds = 60;
constexpr double kMaxSteps = 2e8;
/// The most that one step may change the log-odds between the best grade and the worst.
constexpr double kMaxSwing = 20;

/// Numbers the groups of items that match the same voters, by splitting the groups with each voter in turn.
Indices groupsOf(Index itemCount, std::span<const Voter> voters) {
  Indices groups(itemCount);
  Indices sizes{itemCount};
  // By group, for the voter at hand: how many of its items match, and the group that those move to.
  Indices matched(itemCount);
  Indices moved(itemCount);
  for (const Voter& voter : voters) {
    for (const Index item : *voter.items) ++matched[groups[item]];
    for (const Index item : *voter.items) {
      const Index group = groups[item];
      if (const Index count = std::exchange(matched[group], 0); count == sizes[group] && count > 0) {
        moved[group] = group;
      } else if (count > 0) {
        sizes[group] -= count;
        moved[group] = static_cast<Index>(sizes.size());
        sizes.push_back(count);
      }
      groups[item] = moved[group];
    }
  }
  return groups;
}

/// A number to fit. It adds itself × `slopes[k]` to the log-odds of grade k in each of its groups.
struct Term {
  Indices groups;
  std::vector<double> slopes;
  double penalty = 0;
  double least = -HUGE_VAL;
  /// The sum of the slopes of its rows' own grades.
  double observed = 0;
  double value = 0;
};

class Fit {
 public:
  Fit(std::vector<double> groupTotals, Index gradeCount)
      : totals_(std::move(groupTotals)), shares_(totals_.size() * gradeCount, 1.0 / gradeCount) {}

  /// Moves a term to where its expected sum meets the observed one, and returns by how much.
  double step(Term& term) {
    const std::size_t width = term.slopes.size();
    double gradient = term.observed - term.penalty * term.value;
    double curvature = term.penalty;
    for (const Index group : term.groups) {
      double mean = 0;
      double meanSquare = 0;
      for (std::size_t grade = 0; grade < width; ++grade) {
        const double part = shares_[group * width + grade] * term.slopes[grade];
        mean += part;
        meanSquare += part * term.slopes[grade];
      }
      gradient -= totals_[group] * mean;
      curvature += totals_[group] * (meanSquare - mean * mean);
    }
    // Far from the optimum a full Newton step can overshoot.
    const double limit = std::min(1.0, kMaxSwing / static_cast<double>(width));
    const double change = std::max(std::clamp(gradient / curvature, -limit, limit), term.least - term.value);
    if (change != 0) move(term, change);
    return std::abs(change);
  }

 private:
  void move(Term& term, double change) {
    term.value += change;
    std::vector<double> factors = term.slopes;
    for (double& factor : factors) factor = std::exp(change * factor);
    for (const Index group : term.groups) {
      const auto shares = std::span(shares_).subspan(group * factors.size(), factors.size());
      double sum = 0;
      for (std::size_t grade = 0; grade < factors.size(); ++grade) sum += shares[grade] *= factors[grade];
      for (double& share : shares) share /= sum;
    }
  }

  std::vector<double> totals_;
  /// By group and then by grade.
  std::vector<double> shares_;
};

}  // namespace

std::vector<double> GradeOdds::shares(const Standing& standing, const Trust& trust) const {
  std::vector<double> logits(base.size());
  for (Index grade = 0; grade < logits.size(); ++grade) {
    const Index beyond =
        std::max(grade, standing.to) - standing.to + standing.from - std::min(grade, standing.from);
    logits[grade] = trust.sharpness * (base[grade] + grade * standing.score) - trust.boundsWeight * beyond;
  }
  return softmax(std::move(logits));
}

std::vector<double> GradeOdds::borders() const {
  std::vector<double> borders(base.size() - 1, HUGE_VAL);
  for (Index grade = 1; grade < base.size(); ++grade) {
    // From this score on, the grade beats every worse one.
    double from = -HUGE_VAL;
    for (Index worse = 0; worse < grade; ++worse)
      from = std::max(from, (base[worse] - base[grade]) / (grade - worse));
    for (Index worse = 0; worse < grade; ++worse) borders[worse] = std::min(borders[worse], from);
  }
  return borders;
}

GradeOdds fitOdds(const Preference& up, std::span<Voter> voters) {
  const Dataset& data = up.data();
  const Index gradeCount = up.gradeCount();
  const Indices groups = groupsOf(data.size(), voters);
  std::vector<double> totals(std::ranges::max(groups) + 1);
  for (Index item = 0; item < data.size(); ++item) totals[groups[item]] += data.counts()[item];

  std::vector<Term> terms;
  for (Index grade = 0; grade < gradeCount; ++grade) {
    Term& base =
        terms.emplace_back(Term{firstIndices(totals.size()), std::vector<double>(gradeCount), kBasePenalty});
    base.slopes[grade] = 1;
    base.observed = up.totalBelow(grade + 1) - up.totalBelow(grade);
  }
  for (const Voter& voter : voters) {
    Term& weight = terms.emplace_back(Term{{}, {}, kWeightPenalty, 0});
    for (Index grade = 0; grade < gradeCount; ++grade) weight.slopes.push_back(voter.sign * grade);
    Bitset matched(totals.size());
    for (const Index item : *voter.items) {
      matched.set(groups[item]);
      weight.observed += data.counts()[item] * weight.slopes[up.gradeOf(item)];
    }
    weight.groups = matched.members();
  }

  Fit fit(std::move(totals), gradeCount);
  Budget budget(kMaxSteps);
  double moved = HUGE_VAL;
  for (Index round = 0; round < kMaxRounds && moved > kSettled && !budget.exhausted(); ++round) {
    moved = 0;
    for (Term& term : terms) {
      moved = std::max(moved, fit.step(term));
      budget.spend(term.groups.size() * gradeCount);
    }
  }
  GradeOdds odds;
  for (Index grade = 0; grade < gradeCount; ++grade) odds.base.push_back(terms[grade].value);
  for (std::size_t at = 0; at < voters.size(); ++at) voters[at].weight = terms[gradeCount + at].value;
  return odds;
}

}  // namespace roughcut
