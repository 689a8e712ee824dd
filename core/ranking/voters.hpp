#pragma once

#include <span>
#include <vector>

#include "core/ranking/distances.hpp"

namespace roughcut {

/// Some items with their values on some attributes, laid out so that a case is compared with several items at
/// a step. It works in single precision, and only with learned distances.
class Voters {
 public:
  struct Seat {
    Index item = 0;
    Index classIndex = 0;
    Count count = 0;

    /// Its rows, when one row of an item is left out.
    [[nodiscard]] Count countWithout(Index leftOut) const { return count - (item == leftOut ? 1 : 0); }
  };

  /// The dataset and the distances, one for each of its attributes, must outlive it.
  Voters(const Dataset& data, std::span<const Distance> distances, Indices attributes)
      : data_(&data),
        distances_(distances),
        attributes_(std::move(attributes)),
        probes_(attributes_.size()) {}

  /// Fills a bench: the seats from `begin` on, whose values lie together in memory.
  void seat(std::span<const Index> items, Index begin);
  /// The case must be filled.
  void setCase(const Case& cells);
  /// Takes a row of an item as the case. The distances do without what that row taught them.
  void setItem(Index item);

  [[nodiscard]] std::span<const Seat> seats() const { return seats_; }
  [[nodiscard]] const Indices& attributes() const { return attributes_; }
  /// The case's gap from a code of attributes()[column].
  [[nodiscard]] double gap(Index column, Index code) const {
    return gapOf(distances_[attributes_[column]](probes_[column].point, code));
  }
  /// The gap between two codes of attributes()[column], whatever the case.
  [[nodiscard]] double gapBetween(Index column, Index code, Index other) const {
    return gapOf(distances_[attributes_[column]].between(code, other));
  }

  /// Writes the gaps on attributes()[column] of the whole bench that starts at `begin`, and adds `rate` times
  /// each to its cost.
  void addGaps(Index column, Index begin, float rate, std::span<float> gaps, float* costs) const;

 private:
  /// The case's cell on one of the attributes.
  struct Probe {
    Distance::Point point;
    /// For a value with a profile: its gap from each code.
    std::vector<float> gaps;
  };

  [[nodiscard]] bool hasPositions(Index attribute) const;
  void setCell(Index column, const Cell& cell, Index ownClass);

  const Dataset* data_;
  std::span<const Distance> distances_;
  Indices attributes_;
  std::vector<Seat> seats_;
  /// By bench, then by column, then by seat: a code, or the bits of a position.
  Indices cells_;
  std::vector<Probe> probes_;
};

/// Replaces each cost by exp(least − cost), where `least` is the least of them.
void costsToWeights(std::span<float> costs);

/// The sum of the products.
float dotProduct(const float* first, const float* second, std::size_t size);

}  // namespace roughcut
