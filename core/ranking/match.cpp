#include "core/ranking/match.hpp"

#include <algorithm>
#include <cmath>

namespace roughcut {
namespace {

constexpr Index kMaxListedCodes = 256;

}  // namespace

Match::Match(const Dataset& data, DistanceKind kind) : data_(&data), probes_(data.attributeCount()) {
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
    distances_.emplace_back(data, attribute, kind);
    probes_[attribute].codes = data.codes(attribute).data();
    const Index codeCount = data.column(attribute).codeCount();
    if (codeCount <= kMaxListedCodes) probes_[attribute].gaps.resize(codeCount);
  }
}

void Match::setCase(const Case& newCase, Index ownClass) {
  const Case cells = data_->filled(newCase);
  for (Index attribute = 0; attribute < probes_.size(); ++attribute) {
    const Cell& cell = cells[attribute];
    const std::vector<double>& numbers = data_->column(attribute).numbers;
    Probe& probe = probes_[attribute];
    probe.point = distances_[attribute].locate(cell, ownClass);
    probe.ordered = !std::isnan(probe.point.position);
    probe.place = probe.ordered
                      ? static_cast<Index>(std::ranges::lower_bound(numbers, cell.number) - numbers.begin())
                      : static_cast<Index>(cell.code);
    probe.floor = probe.gaps.empty() ? gapOf(distances_[attribute].least(probe.point)) : 1;
    for (Index code = 0; code < probe.gaps.size(); ++code) {
      probe.gaps[code] = gapOf(distance(attribute, code));
      if (code != probe.place) probe.floor = std::min(probe.floor, probe.gaps[code]);
    }
  }
}

double Match::gapsOf(Index item, Gaps& gaps) const {
  double sum = 0;
  for (Index attribute = 0; attribute < gaps.size(); ++attribute)
    sum += gaps[attribute] = gap(attribute, probes_[attribute].codes[item]);
  return sum;
}

double Match::leastGap(Index attribute, CodeRange range) const {
  const Probe& probe = probes_[attribute];
  if (range.least <= probe.place && probe.place <= range.greatest) return 0;
  if (range.least == range.greatest) return gap(attribute, range.least);
  if (!probe.ordered) return probe.floor;
  if (range.greatest < probe.place) return gap(attribute, range.greatest);
  // The missing value has the last code, but is not the farthest.
  return std::min(gap(attribute, range.least), gap(attribute, range.greatest));
}

double Match::leastGaps(std::span<const CodeRange> box, Gaps& gaps) const {
  double sum = 0;
  for (Index attribute = 0; attribute < gaps.size(); ++attribute)
    sum += gaps[attribute] = leastGap(attribute, box[attribute]);
  return sum;
}

}  // namespace roughcut
