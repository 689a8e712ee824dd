#include "core/rough/association.hpp"

#include <cmath>

namespace roughcut {
namespace {

/// An attribute counts once its Bayes factor exceeds this for each attribute tried.
constexpr double kMinOdds = 5;

/// The nats that code the decisions of the partition's items, each block by itself. The prior of a block
/// weighs as much as one row for each class.
double codeLength(const Dataset& data, const Partition& partition) {
  const double prior = data.classCount();
  const auto logRising = [](double from, double count) {
    return count == 1 ? std::log(from) : std::lgamma(from + count) - std::lgamma(from);
  };
  double nats = 0;
  for (Index index = 0; index < partition.blockCount(); ++index) {
    const auto block = partition.block(index);
    double size = 0;
    for (std::size_t at = 0; at < block.size();) {
      const Index classIndex = data.classes()[block[at]];
      double count = 0;
      for (; at < block.size() && data.classes()[block[at]] == classIndex; ++at)
        count += data.counts()[block[at]];
      nats -= logRising(prior * data.classTotal(classIndex) / data.total(), count);
      size += count;
    }
    nats += logRising(prior, size);
  }
  return nats;
}

}  // namespace

std::vector<double> associations(Refiner& refiner) {
  const Dataset& data = refiner.data();
  double uncertainty = 0;
  for (Index classIndex = 0; classIndex < data.classCount(); ++classIndex) {
    const double count = data.classTotal(classIndex);
    uncertainty += count * std::log(data.total() / count);
  }
  std::vector<double> shares(data.attributeCount());
  const Partition whole = refiner.whole(Keep::all);
  Partition blocks;
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
    refiner.refine(whole, attribute, blocks, Keep::all);
    const double saved = uncertainty - codeLength(data, blocks);
    if (saved > std::log(kMinOdds * data.attributeCount())) shares[attribute] = saved / uncertainty;
  }
  return shares;
}

}  // namespace roughcut
