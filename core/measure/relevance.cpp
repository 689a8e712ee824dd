#include "core/measure/relevance.hpp"

#include <numeric>

#include "core/base/error.hpp"
#include "core/measure/bins.hpp"

namespace roughcut {
namespace {

constexpr double kEvenShare = 0.2;
/// Information below this is rounding, which the square root would magnify.
constexpr double kMinInformation = 1e-9;

double ownInformation(const Dataset& data, Index attribute) {
  const Indices bins = binsOf(data, attribute);
  const std::span<const Index> codes = data.codes(attribute);
  std::vector<Count> totals(bins.back() + 1);
  std::vector<Count> inClass(totals.size());
  double sum = timesLog(data.total());
  for (Index classIndex = 0; classIndex < data.classCount(); ++classIndex) {
    const Index begin = data.classStart(classIndex);
    const Index end = data.classStart(classIndex + 1);
    for (Index item = begin; item < end; ++item) inClass[bins[codes[item]]] += data.counts()[item];
    for (Index item = begin; item < end; ++item) {
      const Index bin = bins[codes[item]];
      sum += timesLog(inClass[bin]);
      totals[bin] += inClass[bin];
      inClass[bin] = 0;
    }
    sum -= timesLog(data.classTotal(classIndex));
  }
  const double chance = (data.classCount() - 1) / 2.0;
  sum += chance;
  for (const Count total : totals) sum -= total > 0 ? timesLog(total) + chance : 0;
  return sum / data.total();
}

}  // namespace

std::vector<double> relevanceOf(const Dataset& data) {
  std::vector<double> shares(data.attributeCount());
  Indices varying;
  for (Index attribute = 0; attribute < shares.size(); ++attribute) {
    const std::span<const Index> codes = data.codes(attribute);
    if (std::equal(codes.begin() + 1, codes.end(), codes.begin())) continue;
    varying.push_back(attribute);
    const double information = ownInformation(data, attribute);
    shares[attribute] = information > kMinInformation ? std::sqrt(information) : 0;
  }
  if (varying.empty()) {
    throw Error(
        "no-dependency",
        "All rows have the same conditions, so none is nearer to a case than another. Add a condition "
        "that tells them apart.");
  }
  const double sum = std::accumulate(shares.begin(), shares.end(), 0.0);
  const double even = 1 / static_cast<double>(varying.size());
  for (const Index attribute : varying)
    shares[attribute] = sum > 0 ? kEvenShare * even + (1 - kEvenShare) * shares[attribute] / sum : even;
  return shares;
}

}  // namespace roughcut
