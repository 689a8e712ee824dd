#pragma once

#include <vector>

#include "core/cuts/cuts.hpp"
#include "core/rules/literal.hpp"

namespace roughcut {

/// Literals with consecutive ids, each matching a subset of the one before: the `>` or the `<=` of a column.
/// Any other literal is a chain by itself.
struct Chain {
  Index weakest = 0;
  Index strongest = 0;
};

/// Every condition that a rule over a dataset may use, as a set of items.
///
/// Ids rise with the attribute; within one, `>` comes before `<=`, concepts before their values, and the
/// weaker before the stronger. So sorted ids are a rule's conditions in the order in which they are read.
class Literals {
 public:
  /// The cap on the item sets that are held: 128 MB.
  static constexpr std::size_t kMaxWords = std::size_t{1} << 24U;

  explicit Literals(const Dataset& data);

  [[nodiscard]] const Dataset& data() const { return *data_; }
  [[nodiscard]] const Cutting& cutting() const { return cutting_; }
  [[nodiscard]] Index size() const { return static_cast<Index>(literals_.size()); }
  [[nodiscard]] const Literal& operator[](Index id) const { return literals_[id]; }
  [[nodiscard]] Index countOf(Index attribute) const { return firsts_[attribute + 1] - firsts_[attribute]; }
  /// The literal must be one of these.
  [[nodiscard]] Index idOf(const Literal& literal) const;
  /// What an item with this code meets: its value, or in a column with thresholds, its side of the `cut`th.
  [[nodiscard]] Index idMet(Index attribute, Index code, Index cut) const;
  [[nodiscard]] const std::vector<Chain>& chains() const { return chains_; }
  [[nodiscard]] const Chain& chainOf(Index id) const { return chains_[chainIndices_[id]]; }
  /// The next weaker literals: the one before it in its chain, or the nearest concepts above it.
  [[nodiscard]] const Indices& weaker(Index id) const { return weaker_[id]; }

  /// Built on first use, and valid until trim().
  [[nodiscard]] const Bitset& items(Index id) const {
    if (sets_[id].words().empty()) build(id);
    return sets_[id];
  }
  /// Forgets the item sets if they pass their memory cap. Call it between rules, when none is held.
  void trim();

  /// The items that meet all of these literals.
  [[nodiscard]] Bitset matching(const Indices& ids) const;
  /// What an item meets, as chains: each runs from its weakest literal to the strongest that the item meets.
  void chainsOf(Index item, std::vector<Chain>& met) const;
  /// The items among `positives` that share all their literals with no item outside it.
  [[nodiscard]] Bitset lower(const Bitset& positives) const;
  /// The items that share all their literals with one of `positives`.
  [[nodiscard]] Bitset upper(const Bitset& positives) const;

 private:
  void add(const Literal& literal, bool extendsChain, Indices weaker = {});
  void addThresholds(Index attribute);
  void addValues(Index attribute, const std::vector<bool>& present);
  void thresholdsOf(Index attribute, Index code, std::vector<Chain>& met) const;
  [[nodiscard]] bool isLinked(Index id) const;
  [[nodiscard]] const Indices& linksOf(Index attribute) const;
  /// The items with a linked literal's value that meet all of `ids` too.
  [[nodiscard]] Bitset itemsEqualTo(Index linked, const Indices& ids) const;
  void build(Index id) const;

  const Dataset* data_;
  Cutting cutting_;
  std::vector<Literal> literals_;
  std::vector<Chain> chains_;
  Indices chainIndices_;
  std::vector<Indices> weaker_;
  /// Where each attribute's literals start, and for each code its `equal` literal or kNone.
  Indices firsts_;
  std::vector<Indices> equals_;
  mutable std::vector<Bitset> sets_;
  mutable std::size_t heldWords_ = 0;
  /// For a column of many values, its items as one linked list a code: each item's link, then each code's
  /// head.
  mutable std::vector<Indices> nextWithCode_;
  /// The values of such columns whose sets are held.
  mutable Indices linkedSets_;
};

/// Adds a literal to a conjunction, in place of any weaker one of its chain.
void conjoin(const Literals& literals, Indices& ids, Index id);

}  // namespace roughcut
