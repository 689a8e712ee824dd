#pragma once

#include <vector>

#include "core/base/types.hpp"

namespace roughcut {

struct Interval {
  double low = 0;
  double high = 1;
};

/// Wilson's 95% interval (1927) on a share of so many trials.
Interval wilsonInterval(double share, double trials);

struct ScoredCase {
  double score = 0;
  Count count = 0;
  bool positive = false;
};

/// The area under the ROC curve, or 0.5 if a side has no case. Cases that are not listed score below all
/// others.
double areaUnderCurve(std::vector<ScoredCase> cases, double positives, double negatives);

/// One method's results on folds that other methods can be tested on too.
struct Samples {
  std::vector<double> values;
  /// How many equal samples each stands for.
  std::vector<Count> counts;
  /// A fold's test rows over its training rows; 0 for samples that share one model.
  double overlap = 0;
};

/// The two-sided p-value that two methods do equally well on the same folds.
///
/// Folds share most of their training rows, so the plain paired t-test finds differences that are not there.
/// This is the corrected resampled t-test (Nadeau and Bengio, 2003), which widens the variance by the
/// overlap.
double pairedTest(const Samples& first, const Samples& second);

}  // namespace roughcut
