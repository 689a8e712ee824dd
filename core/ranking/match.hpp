#pragma once

#include <span>
#include <vector>

#include "core/ranking/distances.hpp"

namespace roughcut {

/// One gap for each attribute: see gapOf().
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
  [[nodiscard]] std::span<const Distance> distances() const { return distances_; }
  /// Where the case lies on an attribute.
  [[nodiscard]] const Distance::Point& point(Index attribute) const { return probes_[attribute].point; }
  /// With `ownClass`, the case is a row of the dataset, and the distances do without what it taught them.
  void setCase(const Case& newCase, Index ownClass = kNone);

  [[nodiscard]] double distance(Index attribute, Index code) const {
    return distances_[attribute](probes_[attribute].point, code);
  }
  [[nodiscard]] double gap(Index attribute, Index code) const {
    const Probe& probe = probes_[attribute];
    return probe.gaps.empty() ? gapOf(distance(attribute, code)) : probe.gaps[code];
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

  [[nodiscard]] double leastGap(Index attribute, CodeRange range) const;

  const Dataset* data_;
  std::vector<Distance> distances_;
  std::vector<Probe> probes_;
};

}  // namespace roughcut
