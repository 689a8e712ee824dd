#include "core/dominance/contradictions.hpp"

#include <algorithm>

#include "core/dominance/cone_counter.hpp"

namespace roughcut {
namespace {

/// Adds to each item's total the rows of lower grades that dominate it.
void countOpponents(const Preference& preference, std::vector<Count>& totals, Progress progress) {
  ConeCounter counter(preference, firstIndices(preference.data().attributeCount()));
  for (Index grade = 1; grade < preference.gradeCount(); ++grade) {
    counter.add(grade - 1, preference.itemsFrom(grade).members(), totals);
    progress.report(grade, preference.gradeCount() - 1);
  }
}

Bitset opponentsOf(const Preference& preference, Index item) {
  Bitset opponents = preference.dominating(item, firstIndices(preference.data().attributeCount()));
  opponents -= preference.itemsFrom(preference.gradeOf(item));
  return opponents;
}

}  // namespace

Contradictions findContradictions(const Preferences& preferences, Index limit, Progress progress) {
  const Dataset& data = preferences.up.data();
  const auto counts = data.counts();
  std::vector<Count> opposed(data.size());
  countOpponents(preferences.up, opposed, progress.part(0, 2));
  countOpponents(preferences.down, opposed, progress.part(1, 2));

  Contradictions found;
  for (Index item = 0; item < data.size(); ++item) {
    found.pairCount += 0.5 * counts[item] * opposed[item];
    if (opposed[item] > 0) found.involved += counts[item];
  }
  while (found.removals.size() < limit) {
    const auto item = static_cast<Index>(std::ranges::max_element(opposed) - opposed.begin());
    if (opposed[item] == 0) break;
    found.removals.push_back({item, static_cast<double>(counts[item]) * opposed[item]});
    opposed[item] = 0;
    for (const Preference* side : {&preferences.up, &preferences.down}) {
      opponentsOf(*side, item).forEach([&](Index other) {
        if (opposed[other] == 0) return;
        opposed[other] -= counts[item];
        if (found.pairs.size() == limit) return;
        found.pairs.push_back(side == &preferences.up ? Contradiction{other, item}
                                                      : Contradiction{item, other});
      });
    }
  }
  return found;
}

}  // namespace roughcut
