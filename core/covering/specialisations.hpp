#pragma once

#include <map>
#include <vector>

#include "core/rules/literal_counter.hpp"
#include "core/rules/target.hpp"

namespace roughcut {

/// A conjunction, with what it would match after each further literal that keeps some of the goal and keeps
/// out some negative.
struct Specialisations {
  /// Rising, as `options` are.
  Indices ids;
  ItemSet goal;
  ItemSet outside;
  Indices options;
  std::vector<Count> goalCounts;
  std::vector<Count> outsideCounts;
};

/// Counts conjunctions for a beam search. The search for one rule passes mostly through the conjunctions of
/// the one before, so they are kept, and only the items that were covered in between are taken off their
/// counts.
class SpecialisationCache {
 public:
  SpecialisationCache(const Target& target, const Bitset& goal);

  /// The empty conjunction, under a goal that may have shrunk. It ends the life of all earlier results.
  const Specialisations& restart(const Bitset& goal);
  /// `ids` are the parent's with the literal `added`.
  const Specialisations& child(const Specialisations& parent, Index added, const Indices& ids);
  /// The work done since this was last called.
  std::size_t takeSteps();

 private:
  using Store = std::map<Indices, Specialisations>;

  void count(Specialisations& node, const Indices& options);
  void update(Specialisations& node);

  const Literals& literals_;
  LiteralCounter counter_;
  Bitset goal_;
  Bitset covered_;
  ItemSet lost_;
  Specialisations root_;
  /// When the recent ones fill their memory they become the older ones, which are dropped unless used again.
  Store recent_;
  Store older_;
  std::size_t recentBytes_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace roughcut
