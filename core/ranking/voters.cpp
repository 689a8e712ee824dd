// The loops here are written so that compilers vectorise them: no calls, no branches, and sums in lanes.

#include "core/ranking/voters.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numbers>
#include <numeric>
#include <utility>

namespace roughcut {
namespace {

/// A missing cell among positions, which are all finite.
constexpr auto kNoPosition = std::bit_cast<Index>(INFINITY);

}  // namespace

void Voters::seat(std::span<const Index> items, Index begin) {
  seats_.resize(std::max(seats_.size(), begin + items.size()));
  cells_.resize(seats_.size() * attributes_.size());
  for (std::size_t at = 0; at < items.size(); ++at)
    seats_[begin + at] = {items[at], data_->classes()[items[at]], data_->counts()[items[at]]};
  Index* cell = &cells_[begin * attributes_.size()];
  for (const Index attribute : attributes_) {
    const Distance& distance = distances_[attribute];
    const std::span<const Index> codes = data_->codes(attribute);
    const Index missing = data_->column(attribute).missingCode();
    const bool positioned = hasPositions(attribute);
    for (const Index item : items) {
      const Index code = codes[item];
      *cell++ = !positioned       ? code
                : code == missing ? kNoPosition
                                  : std::bit_cast<Index>(static_cast<float>(distance.position(code)));
    }
  }
}

bool Voters::hasPositions(Index attribute) const {
  return data_->column(attribute).scale != Scale::nominal && distances_[attribute].spread() != 0;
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
  const Index attribute = attributes_[column];
  const Distance& distance = distances_[attribute];
  const Probe& probe = probes_[column];
  const auto apart = static_cast<float>(gapOf(distance.apart()));
  const auto addEach = [=, cells = &cells_[begin * attributes_.size() + column * gaps.size()],
                        out = gaps.data(), size = gaps.size()](auto gapTo) {
    for (std::size_t at = 0; at < size; ++at) {
      const float gap = gapTo(cells[at]);
      out[at] = gap;
      costs[at] += rate * gap;
    }
  };
  if (distance.measures(probe.point)) {
    addEach([=, own = static_cast<float>(probe.point.position)](Index cell) {
      const float difference = std::abs(std::bit_cast<float>(cell) - own);
      const float gap = difference / (1 + difference);
      return cell == kNoPosition ? apart : gap;
    });
  } else if (!probe.gaps.empty()) {
    addEach([byCode = probe.gaps.data()](Index cell) { return byCode[cell]; });
  } else {
    const std::int32_t code = probe.point.cell.code;
    const bool missing = std::cmp_equal(code, data_->column(attribute).missingCode());
    addEach([own = missing && hasPositions(attribute) ? kNoPosition : static_cast<Index>(code),
             unequal = code == Cell::kLeftOut ? 0 : apart](Index cell) { return cell == own ? 0 : unequal; });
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
