// The Choquet and Sugeno integrals. For both, 1 − (the integral of f under μ) is the integral of 1 − f under
// μ's dual. That form starts from the worst-matched attributes, so it needs only small sets, and every
// partial result is a lower bound.

#include <algorithm>
#include <bit>

#include "core/ranking/scorer.hpp"

namespace roughcut {
namespace {

/// Gaps are never negative, so they order as their bits do, and whole numbers compare without a branch.
std::int64_t bitsOf(double gap) { return std::bit_cast<std::int64_t>(gap); }
double fromBits(std::int64_t bits) { return std::bit_cast<double>(bits); }

class Integral final : public Scorer {
 public:
  Integral(Aggregate aggregate, Measure& measure)
      : sugeno_(aggregate == Aggregate::sugeno),
        measure_(&measure),
        chain_(measure.order().size() + 1),
        set_(measure.order().size()) {
    for (Index attribute = 0; attribute < measure.attributeCount(); ++attribute) {
      const std::span<const Index> alone(&attribute, 1);
      singles_.push_back(measure.dual(Bitset(measure.attributeCount(), alone), alone, 1));
    }
  }

  double cost(const Gaps& gaps, double limit) override {
    startChain(gaps);
    std::ranges::fill(set_.words(), 0);
    double cost = 0;
    double dual = 0;
    while (nextGap_ > (sugeno_ ? cost : 0) && cost <= limit && dual < 1) {
      const double height = nextGap_;
      std::size_t length = length_;
      for (growChain(gaps); length < length_; ++length) set_.set(chain_[length]);
      const std::span<const Index> members = std::span(chain_).first(length);
      if (sugeno_) {
        dual = measure_->dual(set_, members, height > limit ? limit : 1);
        cost = std::max(cost, std::min(height, dual));
      } else {
        const double before = dual;
        dual = measure_->dual(set_, members, before + (limit - cost) / height + kMargin);
        cost += height * (dual - before);
      }
    }
    return cost;
  }

  /// Tries each attribute alone, and then the set of all whose gaps are well above the limit.
  bool surelyAbove(const Gaps& gaps, double limit) override {
    if (limit < 0) return true;
    std::int64_t worst = 0;
    std::int64_t alone = 0;
    for (Index attribute = 0; attribute < gaps.size(); ++attribute) {
      const double gap = gaps[attribute];
      const double single = singles_[attribute];
      worst = std::max(worst, bitsOf(gap));
      alone = std::max(alone, bitsOf(sugeno_ ? std::min(gap, single) : gap * single));
    }
    if (fromBits(alone) > limit) return true;
    if (fromBits(worst) <= limit) return false;
    const std::int64_t threshold = std::min(worst, bitsOf(kWellAbove * limit + kMargin));
    std::int64_t least = worst;
    for (std::size_t word = 0; word < set_.words().size(); ++word) {
      Word members = 0;
      for (std::size_t at = std::min(gaps.size(), (word + 1) * kWordBits); at-- > word * kWordBits;) {
        const std::int64_t gap = bitsOf(gaps[at]);
        members = members << 1U | (gap >= threshold ? 1 : 0);
        least = std::min(least, gap | (gap >= threshold ? 0 : worst));
      }
      set_.words()[word] = members;
    }
    const double height = fromBits(least);
    const double enough = sugeno_ ? limit : limit / height;
    return measure_->knownDual(set_, enough) > enough;
  }

  /// The start of the chain, so that items whose chains start alike come together.
  std::uint64_t key(const Gaps& gaps) override {
    startChain(gaps);
    const auto bits = static_cast<Index>(std::bit_width(gaps.size()));
    std::uint64_t key = 0;
    for (Index at = 0; at < kWordBits / bits; ++at) {
      if (at == length_ && nextGap_ > 0) growChain(gaps);
      key = key << bits | (at < length_ ? chain_[at] + 1 : 0);
    }
    return key;
  }

  [[nodiscard]] double influence(Index attribute) const override { return singles_[attribute]; }

 private:
  /// Keeps a bound that is only just enough from being rounded back under the limit.
  static constexpr double kMargin = 1e-13;
  static constexpr double kWellAbove = 1.5;

  void startChain(const Gaps& gaps) {
    length_ = 0;
    std::int64_t greatest = 0;
    for (const double gap : gaps) greatest = std::max(greatest, bitsOf(gap));
    nextGap_ = fromBits(greatest);
  }

  /// Adds the worst-matched attributes that are not in the chain yet. Few items need more than a few such
  /// steps, which together cost less than a sort.
  void growChain(const Gaps& gaps) {
    const std::int64_t height = bitsOf(nextGap_);
    std::int64_t next = 0;
    std::size_t length = length_;
    Index* chain = chain_.data();
    for (const Index attribute : measure_->order()) {
      const std::int64_t gap = bitsOf(gaps[attribute]);
      chain[length] = attribute;
      length += gap == height ? 1 : 0;
      next = std::max(next, gap & (gap < height ? -1 : 0));
    }
    length_ = length;
    nextGap_ = fromBits(next);
  }

  bool sugeno_;
  Measure* measure_;
  /// The dual of each attribute alone.
  std::vector<double> singles_;
  /// The first `length_` are the attributes whose gaps are above `nextGap_`, the worst first.
  Indices chain_;
  std::size_t length_ = 0;
  double nextGap_ = 0;
  Bitset set_;
};

}  // namespace

std::unique_ptr<Scorer> makeIntegral(Aggregate aggregate, Measure& measure) {
  return std::make_unique<Integral>(aggregate, measure);
}

}  // namespace roughcut
