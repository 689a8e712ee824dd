#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/random.hpp"
#include "core/importance/importance.hpp"

namespace roughcut {
namespace {

constexpr Index kFewestOrders = 100;
constexpr Index kMostOrders = 10000;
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

std::vector<Order> drawOrders(Measure& measure, std::uint32_t seed, Progress progress) {
  const Index count = measure.data().attributeCount();
  Refiner refiner(measure.data());
  const Partition whole = refiner.whole();
  Partition blocks;
  Partition next;
  Random random(seed);
  Indices attributes = firstIndices(count);
  std::vector<Order> orders;
  for (std::uint64_t steps = 0;
       orders.size() < kFewestOrders || (orders.size() < kMostOrders && steps < kSteps);) {
    if (orders.size() % 16 == 0) {
      const std::size_t spent =
          std::min<std::uint64_t>(steps * kMostOrders / kSteps, orders.size() * kMostOrders / kFewestOrders);
      progress.report(std::max(orders.size(), spent), kMostOrders);
    }
    random.shuffle(attributes);
    Order order{Indices(count), std::vector<double>(count)};
    for (Index place = 0; place < count; ++place) order.places[attributes[place]] = place;
    Bitset rest = Bitset::full(count);
    double value = measure.typed() ? 1 : measure.fromLoss(measure.loss(whole));
    for (Index place = 0; place < count && value > 0; ++place) {
      const double before = value;
      if (measure.typed()) {
        rest.reset(attributes[place]);
        value = measure(rest);
      } else {
        const Partition& from = place == 0 ? whole : blocks;
        steps += from.items.size();
        refiner.refine(from, attributes[place], next);
        std::swap(blocks, next);
        value = measure.fromLoss(measure.loss(blocks));
      }
      order.drops[place] = before - value;
    }
    steps += count * kStepsPerPlace;
    orders.push_back(std::move(order));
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
  for (Index attribute = 0; attribute < measure.data().attributeCount(); ++attribute) {
    Mean drop;
    for (const Order& order : orders) drop.add(order.drops[order.places[attribute]]);
    result.shapley.push_back(std::max(0.0, drop.value()));
    result.errors.push_back(drop.error());
  }
  result.interactions = interactionsOf(orders, attributesToPair(result.shapley));
  return result;
}

}  // namespace roughcut
