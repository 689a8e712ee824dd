// The Choquet and Sugeno integrals. For both, 1 − (the integral of f under μ) is the integral of 1 − f under
// μ's dual. That form starts from the worst-matched attributes, so it needs only small sets, and every
// partial result is a lower bound.

#include <algorithm>
#include <bit>

#include "core/choquet/scorer.hpp"

namespace roughcut {
namespace {

class Integral final : public Scorer {
 public:
  Integral(Aggregate aggregate, Measure& measure)
      : sugeno_(aggregate == Aggregate::sugeno), measure_(&measure), set_(measure.order().size()) {}

  double cost(const Gaps& gaps, double limit) override {
    sortChain(gaps);
    std::ranges::fill(set_.words(), 0);
    double cost = 0;
    double joint = 0;
    for (std::size_t length = 0; length < chain_.size() && cost <= limit && joint < 1;) {
      const double level = chain_[length].gap;
      if (sugeno_ && level <= cost) break;
      for (; length < chain_.size() && chain_[length].gap == level; ++length) set_.set(attributes_[length]);
      const std::span<const Index> members = std::span(attributes_).first(length);
      if (sugeno_) {
        joint = measure_->joint(set_, members, level > limit ? limit : 1);
        cost = std::max(cost, std::min(level, joint));
      } else {
        const double before = joint;
        joint = measure_->joint(set_, members, before + (limit - cost) / level + kMargin);
        cost += level * (joint - before);
      }
    }
    return cost;
  }

  /// Tries each attribute alone, and then the set of all whose gaps are well above the limit.
  bool surelyAbove(const Gaps& gaps, double limit) override {
    if (limit < 0) return true;
    double greatest = 0;
    double alone = 0;
    for (Index attribute = 0; attribute < gaps.size(); ++attribute) {
      const double gap = gaps[attribute];
      const double single = measure_->single(attribute);
      const double cost = sugeno_ ? std::min(gap, single) : gap * single;
      greatest = gap > greatest ? gap : greatest;
      alone = cost > alone ? cost : alone;
    }
    if (alone > limit) return true;
    if (greatest <= limit) return false;
    const double threshold = std::min(greatest, kWellAbove * limit + kMargin);
    double level = greatest;
    std::ranges::fill(set_.words(), 0);
    for (Index attribute = 0; attribute < gaps.size(); ++attribute) {
      const bool member = gaps[attribute] >= threshold;
      set_.words()[attribute / kWordBits] |= Word{member} << (attribute % kWordBits);
      const double gap = member ? gaps[attribute] : 1;
      level = gap < level ? gap : level;
    }
    const double enough = sugeno_ ? limit : limit / level;
    return measure_->knownJoint(set_, enough) > enough;
  }

  /// The start of the chain, so that items whose chains start alike come together.
  std::uint64_t key(const Gaps& gaps) override {
    sortChain(gaps);
    const auto bits = static_cast<Index>(std::bit_width(gaps.size()));
    std::uint64_t key = 0;
    for (Index at = 0; at < kWordBits / bits; ++at)
      key = key << bits | (at < chain_.size() ? chain_[at].place + 1 : 0);
    return key;
  }

  double worth(const Bitset& attributes) override { return (*measure_)(attributes); }

  [[nodiscard]] double influence(Index attribute) const override { return measure_->single(attribute); }

 private:
  struct Link {
    double gap;
    /// In the measure's order.
    Index place;
  };

  /// Keeps a bound that is only just enough from being rounded back under the limit.
  static constexpr double kMargin = 1e-13;
  static constexpr double kWellAbove = 1.5;

  /// Lists the attributes that do not match fully, the worst first.
  void sortChain(const Gaps& gaps) {
    const Indices& order = measure_->order();
    chain_.clear();
    for (Index place = 0; place < order.size(); ++place) {
      if (gaps[order[place]] > 0) chain_.push_back({gaps[order[place]], place});
    }
    const auto before = [](Link a, Link b) { return a.gap > b.gap || (a.gap == b.gap && a.place < b.place); };
    if (!std::ranges::is_sorted(chain_, before)) std::ranges::sort(chain_, before);
    attributes_.resize(chain_.size());
    for (Index at = 0; at < chain_.size(); ++at) attributes_[at] = order[chain_[at].place];
  }

  bool sugeno_;
  Measure* measure_;
  std::vector<Link> chain_;
  Indices attributes_;
  Bitset set_;
};

}  // namespace

std::unique_ptr<Scorer> makeIntegral(Aggregate aggregate, Measure& measure) {
  if (aggregate == Aggregate::choquet && !measure.shares().empty()) return makeAverage(measure.shares());
  return std::make_unique<Integral>(aggregate, measure);
}

}  // namespace roughcut
