#pragma once

#include <span>
#include <vector>

#include "core/ranking/distances.hpp"

namespace roughcut {

/// One number for each attribute: 1 − f, where f = 1 / (1 + d) is the matching degree.
using Gaps = std::vector<double>;

/// The least and greatest code of an attribute among some items.
struct CodeRange {
  Index least = kNone;
  Index greatest = 0;
};

/// Compares the dataset's items with one case at a time.
class Match {
 public:
  Match(const Dataset& data, DistanceKind kind);

  [[nodiscard]] const Dataset& data() const { return *data_; }
  [[nodiscard]] DistanceKind kind() const { return kind_; }
  /// With `ownClass`, the case is a row of the dataset, and the distances do without what it taught them.
  void setCase(const Case& newCase, Index ownClass = kNone);

  [[nodiscard]] double distance(Index attribute, Index code) const {
    return distances_[attribute](probes_[attribute].point, code);
  }
  [[nodiscard]] double gap(Index attribute, Index code) const {
    const Probe& probe = probes_[attribute];
    return probe.gaps.empty() ? gapOf(distance(attribute, code)) : probe.gaps[code];
  }
  /// The gap between two values of an attribute, whatever the case.
  [[nodiscard]] double gapBetween(Index attribute, Index code, Index other) const {
    const Distance& distance = distances_[attribute];
    return gapOf(distance(distance.locate(Cell::of(data_->column(attribute), code)), other));
  }

  /// Writes an item's gaps, and returns their sum.
  double gapsOf(Index item, Gaps& gaps) const;
  /// Likewise for gaps that no item within these ranges, one for each attribute, goes below.
  double leastGaps(std::span<const CodeRange> box, Gaps& gaps) const;

 private:
  /// What is worked out once for each case and attribute.
  struct Probe {
    const Index* codes = nullptr;
    Distance::Point point;
    /// By code; empty for an attribute with many values.
    std::vector<double> gaps;
    /// The case's code or, when it is `ordered`, the first code that is not below its number.
    Index place = 0;
    bool ordered = false;
    /// No gap to another code is smaller.
    double floor = 0;
  };

  static double gapOf(double distance) { return 1 - 1 / (1 + distance); }
  [[nodiscard]] double leastGap(Index attribute, CodeRange range) const;

  const Dataset* data_;
  DistanceKind kind_;
  std::vector<Distance> distances_;
  std::vector<Probe> probes_;
};

}  // namespace roughcut
