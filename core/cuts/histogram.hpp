#pragma once

#include <vector>

#include "core/table/dataset.hpp"

namespace roughcut {

/// An ordered attribute's values in bars of equal width.
struct Histogram {
  /// One more than there are bars. A bar holds its upper edge; the first holds both.
  std::vector<double> edges;
  /// For each class, its count in each bar.
  std::vector<std::vector<Count>> counts;
};

Histogram histogramOf(const Dataset& data, Index attribute);

}  // namespace roughcut
