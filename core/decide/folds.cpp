#include "core/decide/folds.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/random.hpp"

namespace roughcut {

Indices stratifiedFolds(const Dataset& data, Index foldCount, std::uint32_t seed) {
  Indices folds(data.table().rowCount(), kNone);
  Random random(seed);
  Index dealt = 0;
  for (Index classIndex = 0; classIndex < data.classCount(); ++classIndex) {
    Indices rows;
    for (Index item = data.classStart(classIndex); item < data.classStart(classIndex + 1); ++item) {
      const auto equal = data.rowsOf(item);
      const auto first = rows.insert(rows.end(), equal.begin(), equal.end());
      std::ranges::sort(first, rows.end(), {},
                        [&](Index row) { return std::pair(data.rowCounts()[row], row); });
    }
    random.shuffle(rows);
    for (const Index row : rows) folds[row] = dealt++ % foldCount;
  }
  return folds;
}

Folds sampledFolds(const Dataset& data, Index foldCount, std::uint32_t seed, Index sample) {
  const Index rows = std::max(data.table().rowCount(), Index{1});
  const double share = std::min(1.0, static_cast<double>(sample) / rows);
  const Index made = std::min(rows, std::max(foldCount, static_cast<Index>(std::round(1 / share))));
  return {stratifiedFolds(data, made, seed),
          std::max(Index{1}, static_cast<Index>(std::round(made * share)))};
}

Dataset trainingSet(const Dataset& data, const Indices& folds, Index fold) {
  std::vector<Count> counts = data.rowCounts();
  for (const Index row : testRows(data, folds, fold)) counts[row] = 0;
  return {data.table(), std::move(counts)};
}

Indices testRows(const Dataset& data, const Indices& folds, Index fold) {
  Indices rows;
  for (Index row = 0; row < folds.size(); ++row) {
    if (folds[row] == fold && data.itemOf(row) != kNone) rows.push_back(row);
  }
  return rows;
}

}  // namespace roughcut
