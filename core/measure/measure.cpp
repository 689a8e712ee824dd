#include "core/measure/measure.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/error.hpp"

namespace roughcut {

Measure::Measure(const Dataset& data, MeasureSettings settings)
    : settings_(std::move(settings)), refiner_(data), ownShares_(data.attributeCount()) {
  data.requireRows();
  if (settings_.kind == MeasureKind::typed) {
    capacity_.emplace(data.attributeCount(), settings_.capacity);
    return;
  }
  if (data.classCount() < 2) {
    throw Error("one-class",
                "Every row has the same decision, so no condition can matter more than another. Add rows with "
                "another decision, or choose another decision column.");
  }
  mostLoss_ = loss(refiner_.whole());
  leastLoss_ = loss(refiner_.blocks(firstIndices(data.attributeCount())));
  if (mostLoss_ - leastLoss_ <= 1e-12 * mostLoss_) {
    throw Error("no-dependency",
                "The conditions decide no row: each row has a twin with the same conditions and another "
                "decision. Add a condition that tells such rows apart, or rank by the weighted average.");
  }
}

double Measure::loss(const Partition& mixedBlocks) const {
  if (settings_.kind == MeasureKind::dependency) return refiner_.total(mixedBlocks);
  double sum = 0;
  for (Index at = 0; at < mixedBlocks.blockCount(); ++at) {
    std::vector<double> totals(data().classCount());
    double size = 0;
    for (const Index item : mixedBlocks.block(at)) {
      totals[data().classes()[item]] += data().counts()[item];
      size += data().counts()[item];
    }
    if (settings_.kind == MeasureKind::precision) {
      sum += std::min(size, (size - std::ranges::max(totals)) / (1 - settings_.precision));
    } else {
      for (const double total : totals) sum += total > 0 ? total * std::log(size / total) : 0;
    }
  }
  return sum;
}

double Measure::operator()(const Bitset& attributes) {
  if (capacity_) return (*capacity_)(attributes);
  Bitset others = Bitset::full(data().attributeCount());
  others -= attributes;
  return fromLoss(loss(refiner_.blocks(others.members())));
}

double Measure::dual(const Bitset& attributes) {
  Bitset others = Bitset::full(data().attributeCount());
  others -= attributes;
  return 1 - (*this)(others);
}

}  // namespace roughcut
