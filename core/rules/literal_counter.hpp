#pragma once

#include <span>
#include <vector>

#include "core/rules/item_set.hpp"
#include "core/rules/literals.hpp"

namespace roughcut {

/// Counts, for many literals at once, the items of a set that meet each. A column with few literals is
/// counted word by word, and one with many, or a thin set, through a histogram of the set's values.
class LiteralCounter {
 public:
  explicit LiteralCounter(const Literals& literals);

  /// One count for each of `ids`, which must rise. Valid until the next call.
  std::span<const Count> count(const ItemSet& set, std::span<const Index> ids);
  /// The work done since this was last called.
  std::size_t takeSteps();

 private:
  void listMembers(const ItemSet& set);
  void countByValue(Index attribute, std::span<const Index> ids, Count* counts);
  const Indices& binsOf(Index attribute);

  const Literals& literals_;
  /// Where each attribute's literals end.
  Indices ends_;
  /// For a column with thresholds, the number of cuts below each code. Made on first use.
  std::vector<Indices> bins_;
  /// The set's items, and their weights.
  Indices members_;
  std::vector<Count> weights_;
  /// All 0 between uses.
  std::vector<Count> histogram_;
  std::vector<Count> counts_;
  std::size_t steps_ = 0;
};

}  // namespace roughcut
