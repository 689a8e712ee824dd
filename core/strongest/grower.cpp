#include "core/strongest/grower.hpp"

#include <algorithm>
#include <cmath>

namespace roughcut {

Grower::Grower(const Target& target)
    : target_(target),
      allPositives_(target.positives, target.data.counts()),
      allNegatives_(target.negatives, target.data.counts()),
      firstSplits_(target.literals.size()) {}

Grower::Split Grower::splitOf(Index id, bool first, Budget& budget) {
  if (first && firstSplits_[id].inside != kNone) return firstSplits_[id];
  const ItemSet& positives = first ? allPositives_ : positives_;
  const ItemSet& negatives = first ? allNegatives_ : negatives_;
  const Bitset& items = target_.literals.items(id);
  budget.spend(positives.parts().size() + negatives.parts().size() + 16);
  const Split split{positives.weightIn(items), negatives.weightIn(items)};
  if (first) firstSplits_[id] = split;
  return split;
}

std::optional<Indices> Grower::grow(Index item, Budget& budget) {
  const Literals& literals = target_.literals;
  literals.chainsOf(item, chains_);
  Indices ids;
  Split now{allPositives_.weight(), allNegatives_.weight()};
  for (bool first = true; !target_.settings.accurate(now.inside, now.outside); first = false) {
    // Quinlan's FOIL gain: the positives kept, times the rise in the log of the precision.
    const auto purity = [](const Split& split) {
      return std::log(split.inside / (static_cast<double>(split.inside) + split.outside));
    };
    const double before = purity(now);
    Index best = kNone;
    double bestGain = -HUGE_VAL;
    // A chain whose strongest literal excludes nothing now never will.
    std::erase_if(chains_, [&](const Chain& chain) {
      // Tries ever wider thresholds at growing strides; the simplifier finds the ones in between.
      for (Index back = 0; back <= chain.strongest - chain.weakest; back = 2 * back + 1) {
        const Split split = splitOf(chain.strongest - back, first, budget);
        if (split.outside == now.outside) return back == 0;
        if (split.inside < target_.settings.minSupport) continue;
        const double gain = split.inside * (purity(split) - before);
        if (gain <= bestGain + 1e-9) continue;
        best = chain.strongest - back;
        bestGain = gain;
      }
      return false;
    });
    if (best == kNone) return std::nullopt;
    positives_.assignBoth(first ? allPositives_ : positives_, literals.items(best));
    negatives_.assignBoth(first ? allNegatives_ : negatives_, literals.items(best));
    now = {positives_.weight(), negatives_.weight()};
    std::erase_if(ids, [&](Index id) { return &literals.chainOf(id) == &literals.chainOf(best); });
    ids.push_back(best);
  }
  return ids;
}

}  // namespace roughcut
