#pragma once

#include "core/rough/reducts.hpp"

namespace roughcut {

struct ReductGoal {
  /// The search ends once it has more reducts than this.
  Index limit = kNone;
  /// When set, each reduct must be smaller than this and than the one before it.
  Index sizeToBeat = kNone;
  double steps = 0;
};

/// Lists reducts in the order found, as the minimal sets that meet every difference set: the attributes on
/// which two items with different labels differ.
///
/// The search is MMCS (Murakami and Uno, 2014). It starts with no difference set. A candidate that meets all
/// the known ones is checked by partitions, and the blocks that stay mixed supply new ones. Birnick, Bläsius,
/// Friedrich, Naumann, Papenbrock and Schirneck (2020) show that one such pass misses nothing.
ReductList searchReducts(Refiner& refiner, const Indices& core, const Partition& coreBlocks,
                         const ReductGoal& goal, Progress progress);

}  // namespace roughcut
