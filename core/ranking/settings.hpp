#pragma once

#include <vector>

#include "core/measure/measure.hpp"

namespace roughcut {

enum class Aggregate : std::uint8_t { choquet, sugeno, average, owa, topsis };

enum class DistanceKind : std::uint8_t { plain, learned, raw, tree };

struct RankSettings {
  Aggregate aggregate = Aggregate::choquet;
  MeasureSettings measure;
  DistanceKind distances = DistanceKind::plain;
  /// How many of the best rows vote. Rows level with the last of them vote too.
  Count voters = 1;
  /// For `owa`: 0 scores a row by its worst degree, 1 by its best.
  double orness = 0.3;
  /// Picks `measure`, `distances` and `voters` by validation inside the dataset.
  bool tune = false;
  /// For `average` and `topsis`: one for each attribute, or none for the columns' own.
  std::vector<double> weights;

  [[nodiscard]] bool usesMeasure() const {
    return aggregate == Aggregate::choquet || aggregate == Aggregate::sugeno;
  }
  bool operator==(const RankSettings&) const = default;
};

/// What tuning picked, and the share of the validation rows that it decided rightly.
struct Tuning {
  MeasureKind measure = MeasureKind::dependency;
  DistanceKind distances = DistanceKind::plain;
  Count voters = 1;
  double accuracy = 0;
};

}  // namespace roughcut
