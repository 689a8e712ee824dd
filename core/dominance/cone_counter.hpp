#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/dominance/preference.hpp"

namespace roughcut {

/// Counts how many rows of a grade dominate each of many items, with no table of pairs.
///
/// The grade's items are taken a block at a time. For each attribute and each key in the block, one bitset
/// holds the block's items that reach the key. The items that dominate x are then the AND of one bitset an
/// attribute, so a machine word compares 64 pairs. Time grows with the square of the rows over 64, and memory
/// with the rows.
class ConeCounter {
 public:
  /// Dominance is judged on `attributes` alone.
  ConeCounter(const Preference& preference, std::span<const Index> attributes);

  /// For each of the `items`, adds to `totals[item]` the counts of the items of `grade` that dominate it. An
  /// item whose total passes `enough` may be left unfinished.
  void add(Index grade, std::span<const Index> items, std::vector<Count>& totals, Count enough = kNone);

  /// The work so far, in words.
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  /// One attribute's bitsets for the block.
  struct Sets {
    Index attribute = 0;
    std::span<const Index> keys;
    /// Each key's set, by its place in `words`.
    std::vector<std::uint16_t> places;
    std::vector<Word> words;
  };

  void load(Index first, Index end);
  void load(Sets& sets, Index first, Index end) const;
  [[nodiscard]] Count totalDominating(Index item);

  const Preference* preference_;
  std::vector<Sets> sets_;
  /// For each binary digit of the counts, the block's items whose count has it.
  std::vector<Word> digits_;
  std::uint64_t steps_ = 0;
};

}  // namespace roughcut
