#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/table/dataset.hpp"

namespace roughcut {

/// `automatic` is `none` when all criteria are gains on one evident scale, and else `range`.
enum class Scaling : std::uint8_t { automatic, range, none };

/// Scores from 0 to 1 that differ by no more than this are equal but for rounding.
inline constexpr double kTieTolerance = 1e-12;

/// An attribute with numbers or an order, and its extremes among the items.
struct Criterion {
  Index attribute = 0;
  bool cost = false;
  double least = 0;
  double greatest = 0;
};

/// A dataset's items as alternatives: their values on one common scale, where more is better.
/// Attributes with no order take no part. The dataset must outlive it.
class Criteria {
 public:
  Criteria(const Dataset& data, Scaling scaling);

  [[nodiscard]] const Dataset& data() const { return *data_; }
  [[nodiscard]] Index size() const { return static_cast<Index>(list_.size()); }
  [[nodiscard]] const std::vector<Criterion>& list() const { return list_; }
  /// Never `automatic`.
  [[nodiscard]] Scaling scaling() const { return scaling_; }
  /// The ends of the common scale: 0 and 1 when all values lie between them, else the extreme values.
  [[nodiscard]] double low() const { return low_; }
  [[nodiscard]] double span() const { return span_; }

  /// The cell's own number.
  [[nodiscard]] double number(Index item, const Criterion& criterion) const;
  [[nodiscard]] std::span<const double> values(Index item) const {
    return std::span(values_).subspan(std::size_t{item} * size(), size());
  }
  /// kTieTolerance for scores on the common scale.
  [[nodiscard]] double tieTolerance() const;

 private:
  [[nodiscard]] bool onOneScale() const;
  [[nodiscard]] double scaled(double number, const Criterion& criterion) const;

  const Dataset* data_;
  std::vector<Criterion> list_;
  Scaling scaling_;
  double low_ = 0;
  double span_ = 1;
  std::vector<double> values_;
};

/// The number's place between the criterion's worst, at 0, and its best, at 1. A constant criterion gives 1.
double placeInRange(double number, const Criterion& criterion);

}  // namespace roughcut
