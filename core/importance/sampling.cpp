#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/random.hpp"
#include "core/importance/importance.hpp"
#include "core/measure/partition_measure.hpp"

namespace roughcut {
namespace {

constexpr Index kMinOrders = 100;
constexpr Index kMaxOrders = 10000;
/// In items refined. Each stored place of an order counts as kStepsPerPlace, which caps the memory.
constexpr std::size_t kSteps = 200'000'000;
constexpr std::size_t kStepsPerPlace = 100;

/// The attributes taken away in one random order: each one's place, and what μ lost at each place.
struct Order {
  Indices places;
  std::vector<double> drops;
};

class Mean {
 public:
  void add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
  }
  [[nodiscard]] double value() const { return sum_ / count_; }
  [[nodiscard]] double error() const {
    return std::sqrt(std::max(0.0, squares_ - sum_ * value()) / (count_ - 1) / count_);
  }

 private:
  double count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

/// Takes the attributes away from μ one by one. Where μ comes from partitions, each step refines the last
/// one's.
class Removal {
 public:
  explicit Removal(Measure& measure)
      : measure_(&measure), partitions_(dynamic_cast<const PartitionMeasure*>(&measure)) {
    if (partitions_ != nullptr) refiner_ = std::make_unique<Refiner>(partitions_->data());
  }

  /// Adds the items that it refines to `steps`.
  Order follow(const Indices& attributes, std::uint64_t& steps) {
    Order order{Indices(attributes.size()), std::vector<double>(attributes.size())};
    for (Index place = 0; place < attributes.size(); ++place) order.places[attributes[place]] = place;
    Bitset rest = Bitset::full(attributes.size());
    if (refiner_) blocks_ = refiner_->whole();
    double value = 1;
    for (Index place = 0; place < attributes.size() && value > 0; ++place) {
      rest.reset(attributes[place]);
      if (refiner_) {
        steps += blocks_.items.size();
        refiner_->refine(blocks_, attributes[place], next_);
        std::swap(blocks_, next_);
      }
      const double left = refiner_ ? partitions_->valueOf(blocks_) : (*measure_)(rest);
      order.drops[place] = value - left;
      value = left;
    }
    return order;
  }

 private:
  Measure* measure_;
  const PartitionMeasure* partitions_;
  std::unique_ptr<Refiner> refiner_;
  Partition blocks_;
  Partition next_;
};

std::vector<Order> drawOrders(Measure& measure, std::uint32_t seed, Progress progress) {
  const Index count = measure.attributeCount();
  Removal removal(measure);
  Random random(seed);
  Indices attributes = firstIndices(count);
  std::vector<Order> orders;
  for (std::uint64_t steps = 0;
       orders.size() < kMinOrders || (orders.size() < kMaxOrders && steps < kSteps);) {
    if (orders.size() % 16 == 0) {
      const std::size_t spent =
          std::min<std::uint64_t>(steps * kMaxOrders / kSteps, orders.size() * kMaxOrders / kMinOrders);
      progress.report(std::max(orders.size(), spent), kMaxOrders);
    }
    random.shuffle(attributes);
    orders.push_back(removal.follow(attributes, steps));
    steps += count * kStepsPerPlace;
  }
  return orders;
}

/// Two attributes interact by how much more one's removal costs while the other is still there. Of m
/// attributes, the other is gone by place k with chance k / (m − 1), and each drop is weighted to undo that.
/// Taking each place's usual drop out first, and adding its known effect back, removes most of the noise.
std::vector<Interaction> interactionsOf(const std::vector<Order>& orders, const Indices& paired) {
  const auto count = static_cast<Index>(orders.front().drops.size());
  std::vector<double> usual(count);
  for (const Order& order : orders) {
    for (Index place = 0; place < count; ++place)
      usual[place] += order.drops[place] / static_cast<double>(orders.size());
  }
  std::vector<Mean> means(paired.size() * (paired.size() - 1) / 2);
  for (const Order& order : orders) {
    auto mean = means.begin();
    for (auto first = paired.begin(); first != paired.end(); ++first) {
      for (auto second = first + 1; second != paired.end(); ++second) {
        const auto [early, late] = std::minmax(order.places[*first], order.places[*second]);
        const double withOther = (order.drops[early] - usual[early]) / (count - 1 - early);
        const double withoutOther = (order.drops[late] - usual[late]) / late;
        (mean++)->add((withOther - withoutOther) * count / 2);
      }
    }
  }
  const double shared = (usual.front() - usual.back()) / (count - 1);
  std::vector<Interaction> interactions;
  for (auto first = paired.begin(); first != paired.end(); ++first) {
    for (auto second = first + 1; second != paired.end(); ++second) {
      const Mean& mean = means[interactions.size()];
      interactions.push_back({*first, *second, shared + mean.value(), mean.error()});
    }
  }
  return interactions;
}

}  // namespace

Importance sampleImportance(Measure& measure, std::uint32_t seed, Progress progress) {
  const std::vector<Order> orders = drawOrders(measure, seed, progress);
  Importance result;
  result.exact = false;
  for (Index attribute = 0; attribute < measure.attributeCount(); ++attribute) {
    Mean drop;
    for (const Order& order : orders) drop.add(order.drops[order.places[attribute]]);
    result.shapley.push_back(std::max(0.0, drop.value()));
    result.errors.push_back(drop.error());
  }
  result.interactions = interactionsOf(orders, attributesToPair(result.shapley));
  return result;
}

}  // namespace roughcut
