#pragma once

#include <memory>
#include <vector>

#include "core/measure/measure.hpp"

namespace roughcut {

/// What μ is built on. The first three come from partitions, `relevance` and `fitted` are additive, and
/// `typed` is listed.
enum class MeasureKind : std::uint8_t { dependency, information, precision, relevance, typed, fitted };

struct MeasureSettings {
  MeasureKind kind = MeasureKind::dependency;
  /// For `precision`: the share of a block that must agree.
  double precision = 0.8;
  /// For `typed`.
  std::vector<TypedValue> capacity;

  bool operator==(const MeasureSettings&) const = default;
};

/// Throws the Error that says why μ does not exist for this table. For `fitted` it gives the weights that the
/// ranking's fit starts from. The dataset must outlive the measure.
std::unique_ptr<Measure> makeMeasure(const Dataset& data, const MeasureSettings& settings);

}  // namespace roughcut
