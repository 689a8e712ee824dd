#pragma once

#include <span>
#include <vector>

#include "core/base/bitset.hpp"

namespace roughcut {

/// Remembers the values of a set function that only grows with its set, so that a remembered subset bounds
/// every superset. It forgets everything when it reaches its memory cap.
class SetCache {
 public:
  static constexpr double kUnknown = -1;

  explicit SetCache(Index attributeCount);

  /// The set's value, or kUnknown.
  [[nodiscard]] double find(const Bitset& set) const { return values_[slotOf(set.words().data())]; }
  /// Takes a set that is not held yet, and its value from 0 up.
  void add(const Bitset& set, double value);

  /// Makes a set available to subsetAbove(). Small sets of great value serve best.
  void addWitness(const Bitset& set, double value);
  /// The value of a witness inside the set that is above `enough`, or kUnknown. Tries at most `tries`, the
  /// most useful ones first.
  [[nodiscard]] double subsetAbove(const Bitset& set, double enough, std::size_t tries);

 private:
  [[nodiscard]] std::size_t slotOf(const Word* key) const;
  void put(const Word* key, double value);

  std::size_t width_;
  std::size_t size_ = 0;
  std::vector<double> values_;
  std::vector<Word> keys_;
  std::vector<double> witnessValues_;
  std::vector<Word> witnesses_;
};

}  // namespace roughcut
