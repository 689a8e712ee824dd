// The loops here are written so that compilers vectorise them: no calls, no branches, and sums in lanes.

#include "core/ranking/voters.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numbers>
#include <numeric>

namespace roughcut {

void Voters::seat(const Indices& items) {
  seats_.clear();
  for (const Index item : items) seats_.push_back({item, data_->classes()[item], data_->counts()[item]});
  codes_.resize(attributes_.size());
  positions_.resize(attributes_.size());
  for (Index column = 0; column < attributes_.size(); ++column) {
    const Index attribute = attributes_[column];
    const Column& source = data_->column(attribute);
    codes_[column].resize(items.size());
    std::ranges::transform(items, codes_[column].begin(),
                           [codes = data_->codes(attribute)](Index item) { return codes[item]; });
    if (source.scale == Scale::nominal) continue;
    positions_[column].resize(items.size());
    std::ranges::transform(codes_[column], positions_[column].begin(), [&](Index code) {
      return code == source.missingCode() ? NAN : static_cast<float>(distances_[attribute].position(code));
    });
  }
}

void Voters::setCell(Index column, const Cell& cell, Index ownClass) {
  Probe& probe = probes_[column];
  probe.point = distances_[attributes_[column]].locate(cell, ownClass);
  probe.gaps.resize(probe.point.profile.empty() ? 0 : data_->column(attributes_[column]).codeCount());
  for (Index code = 0; code < probe.gaps.size(); ++code)
    probe.gaps[code] = static_cast<float>(gap(column, code));
}

void Voters::setCase(const Case& cells) {
  for (Index column = 0; column < attributes_.size(); ++column)
    setCell(column, cells[attributes_[column]], kNone);
}

void Voters::setItem(Index item) {
  for (Index column = 0; column < attributes_.size(); ++column) {
    const Index attribute = attributes_[column];
    setCell(column, Cell::of(data_->column(attribute), data_->codes(attribute)[item]),
            data_->classes()[item]);
  }
}

void Voters::addGaps(Index column, Index begin, float rate, std::span<float> gaps, float* costs) const {
  const Distance& distance = distances_[attributes_[column]];
  const Probe& probe = probes_[column];
  const Index* codes = &codes_[column][begin];
  const auto apart = static_cast<float>(gapOf(distance.apart()));
  const auto addEach = [=, out = gaps.data(), size = gaps.size()](auto gapAt) {
    for (std::size_t at = 0; at < size; ++at) {
      const float gap = gapAt(at);
      out[at] = gap;
      costs[at] += rate * gap;
    }
  };
  if (distance.measures(probe.point)) {
    addEach([=, own = static_cast<float>(probe.point.position),
             positions = &positions_[column][begin]](std::size_t at) {
      const float difference = std::abs(positions[at] - own);
      const float gap = difference / (1 + difference);
      return std::isnan(gap) ? apart : gap;
    });
  } else if (!probe.gaps.empty()) {
    addEach([=, byCode = probe.gaps.data()](std::size_t at) { return byCode[codes[at]]; });
  } else {
    addEach([=, own = static_cast<Index>(probe.point.cell.code),
             unequal = probe.point.cell.code == Cell::kLeftOut ? 0 : apart](std::size_t at) {
      return codes[at] == own ? 0 : unequal;
    });
  }
}

// exp(x) = 2ⁿ · exp(r) for a whole n and |r| ≤ ½ ln 2, where six terms of the series are good to 1e-7. Costs
// are never negative, so they order as their bits do.
void costsToWeights(std::span<float> costs) {
  constexpr float kLn2 = std::numbers::ln2_v<float>;
  constexpr float kNegligible = 60;
  /// Adding this rounds a float to a whole number, which it leaves in the lowest bits.
  constexpr float kRounder = 0x1.8p23F;
  std::int32_t leastBits = std::bit_cast<std::int32_t>(INFINITY);
  for (const float cost : costs) leastBits = std::min(leastBits, std::bit_cast<std::int32_t>(cost));
  const auto least = std::bit_cast<float>(leastBits);
  for (float& cost : costs) {
    const float x = -std::bit_cast<float>(
        std::min(std::bit_cast<std::int32_t>(cost - least), std::bit_cast<std::int32_t>(kNegligible)));
    const float rounded = x * (1 / kLn2) + kRounder;
    const float r = x - (rounded - kRounder) * kLn2;
    const float series =
        1 + r * (1 + r * (1.F / 2 + r * (1.F / 6 + r * (1.F / 24 + r * (1.F / 120 + r * (1.F / 720))))));
    cost = std::bit_cast<float>(std::bit_cast<std::uint32_t>(series) +
                                (std::bit_cast<std::uint32_t>(rounded) << 23U));
  }
}

float dotProduct(const float* first, const float* second, std::size_t size) {
  std::array<float, 8> lanes{};
  std::size_t at = 0;
  for (; at + lanes.size() <= size; at += lanes.size()) {
    for (std::size_t lane = 0; lane < lanes.size(); ++lane)
      lanes[lane] += first[at + lane] * second[at + lane];
  }
  return std::inner_product(first + at, first + size, second + at, std::reduce(lanes.begin(), lanes.end()));
}

}  // namespace roughcut
