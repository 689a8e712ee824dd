#include "core/importance/class_profiles.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/sort.hpp"

namespace roughcut {
namespace {

constexpr Index kOrderedBins = 12;
constexpr Index kNominalBins = 64;
/// What a bin passes to each neighbour.
constexpr double kSpill = 0.25;

/// The bin of each code. The missing value has the last bin, which rare values of a nominal column join.
Indices binsOf(const Dataset& data, Index attribute) {
  const Column& column = data.column(attribute);
  std::vector<Count> totals(column.codeCount());
  for (Index item = 0; item < data.size(); ++item) totals[data.codes(attribute)[item]] += data.counts()[item];
  Indices bins(column.codeCount(), kNone);
  Index used = 0;
  if (column.scale == Scale::nominal) {
    const Indices commonestFirst =
        stableOrder(column.valueCount, [&](Index a, Index b) { return totals[a] > totals[b]; });
    for (; used < std::min(column.valueCount, kNominalBins); ++used) bins[commonestFirst[used]] = used;
  } else {
    std::uint64_t filled = 0;
    for (Index code = 0; code < column.valueCount; ++code) {
      if (used == 0 || (totals[code] > 0 && filled * kOrderedBins >= data.total())) {
        ++used;
        filled = 0;
      }
      bins[code] = used - 1;
      filled += totals[code];
    }
  }
  for (Index& bin : bins) bin = std::min(bin, used);
  return bins;
}

/// Spreads each share but the last, which is the missing value's.
void blur(std::vector<double>& shares) {
  const std::vector<double> before = shares;
  for (std::size_t bin = 1; bin + 1 < shares.size(); ++bin) {
    const double flow = kSpill * (before[bin] - before[bin - 1]);
    shares[bin - 1] += flow;
    shares[bin] -= flow;
  }
}

}  // namespace

std::vector<Profile> classProfiles(const Dataset& data) {
  std::vector<Profile> profiles(data.classCount());
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
    const Indices bins = binsOf(data, attribute);
    // With two or three bins no values are near enough to blur.
    const bool blurred = data.column(attribute).scale != Scale::nominal && bins.back() > 3;
    for (Index index = 0; index < data.classCount(); ++index) {
      std::vector<double> shares(bins.back() + 1);
      for (Index item = data.classStart(index); item < data.classStart(index + 1); ++item)
        shares[bins[data.codes(attribute)[item]]] += data.counts()[item];
      if (blurred) blur(shares);
      for (const double share : shares) profiles[index].push_back(std::sqrt(share / data.classTotal(index)));
    }
  }
  return profiles;
}

}  // namespace roughcut
