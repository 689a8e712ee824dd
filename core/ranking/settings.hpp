#pragma once

#include <vector>

#include "core/measure/settings.hpp"

namespace roughcut {

enum class Aggregate : std::uint8_t { choquet, sugeno, average, owa, topsis };

enum class DistanceKind : std::uint8_t { plain, learned, raw, tree };

struct RankSettings {
  static constexpr const char* kName = "RankSettings";

  Aggregate aggregate = Aggregate::choquet;
  MeasureSettings measure;
  DistanceKind distances = DistanceKind::plain;
  /// How many of the best rows vote. Rows tied with the last of them vote too. The Choquet integral under
  /// the fitted measure has a vote of its own: see SoftVote.
  Count voters = 1;
  /// For `owa`: 0 scores a row by its worst degree, 1 by its best.
  double orness = 0.3;
  /// Fits `measure`, `distances` and the vote to the dataset, whatever they say here.
  bool tune = false;
  /// For `average` and `topsis`: one for each attribute, or none for the columns' own.
  std::vector<double> weights;
  /// Has train() fill `weights` with the Shapley values of the data that it learns from.
  bool shapleyWeights = false;

  void setWeights(const std::vector<double>& values) { weights = values; }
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
  /// Those of the Kernel, where the vote is a SoftVote; else 0.
  double sharpness = 0;
  double contrast = 0;
};

}  // namespace roughcut
