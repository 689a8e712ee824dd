#include "core/cuts/sorted_column.hpp"

#include <algorithm>
#include <cmath>

namespace roughcut {

double shortThreshold(double low, double high) {
  constexpr int kDigits = 17;
  const double width = high - low;
  const double middle = low / 2 + high / 2;
  if (!std::isfinite(width) || width == 0) return middle;
  const int coarsest = static_cast<int>(std::ceil(std::log10(std::max(std::abs(low), std::abs(high))))) + 1;
  for (int exponent = coarsest; exponent > coarsest - kDigits; --exponent) {
    const double scale = std::pow(10.0, std::abs(exponent));
    // Dividing two exact integers gives the very double that the decimal would be read as.
    const auto rounded = [&](double number) {
      return exponent < 0 ? std::round(number * scale) / scale : std::round(number / scale) * scale;
    };
    const double candidate = rounded(middle);
    if (std::abs(candidate - middle) <= width / 4 && candidate >= low && candidate < high)
      return candidate + 0.0;
    if (rounded(low) == low && width <= (exponent < 0 ? 1 / scale : scale) * 1.001) return low;
  }
  return low;
}

SortedColumn::SortedColumn(const Dataset& data, Index attribute)
    : data_(&data), column_(&data.column(attribute)), ranks_(column_->codeCount(), kNone), starts_{0} {
  Indices places(column_->codeCount());
  const auto codes = data.codes(attribute);
  for (const Index code : codes) ++places[code];
  for (Index code = 0; code < column_->valueCount; ++code) {
    if (places[code] == 0) continue;
    ranks_[code] = rankCount();
    codes_.push_back(code);
    starts_.push_back(starts_.back() + places[code]);
    places[code] = starts_[ranks_[code]];
  }
  items_.resize(starts_.back());
  for (Index item = 0; item < data.size(); ++item) {
    if (codes[item] != column_->missingCode()) items_[places[codes[item]]++] = item;
  }
}

Cut SortedColumn::cutAt(Index position) const {
  const bool between = column_->scale == Scale::numeric && position + 1 < rankCount();
  return {codes_[position],
          between ? shortThreshold(numberAt(position), numberAt(position + 1)) : numberAt(position)};
}

std::vector<Cut> SortedColumn::cutsAt(std::vector<double> thresholds) const {
  std::ranges::sort(thresholds);
  std::vector<Cut> cuts;
  Index above = 0;
  for (const double threshold : thresholds) {
    const Index before = above;
    while (above < rankCount() && numberAt(above) <= threshold) ++above;
    if (above > before && above < rankCount()) cuts.push_back({codes_[above - 1], threshold});
  }
  return cuts;
}

}  // namespace roughcut
