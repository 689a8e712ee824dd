#include "core/dominance/unions.hpp"

#include "core/dominance/cone_counter.hpp"

namespace roughcut {

std::vector<Bitset> lowerApproximations(const Preference& preference, double epsilon, Progress progress) {
  const Dataset& data = preference.data();
  ConeCounter counter(preference, firstIndices(data.attributeCount()));
  const Count enough = preference.tolerance(preference.gradeCount() - 1, epsilon);
  std::vector<Count> dominators(data.size());
  std::vector<Bitset> lower{Bitset::full(data.size())};
  for (Index grade = 1; grade < preference.gradeCount(); ++grade) {
    const Indices members = preference.itemsFrom(grade).members();
    counter.add(grade - 1, members, dominators, enough);
    const Count tolerance = preference.tolerance(grade, epsilon);
    Bitset& consistent = lower.emplace_back(data.size());
    for (const Index item : members) {
      if (dominators[item] <= tolerance) consistent.set(item);
    }
    progress.report(grade, preference.gradeCount() - 1);
  }
  return lower;
}

UnionApproximations approximateUnions(const Preferences& preferences, double epsilon, Progress progress) {
  const auto up = lowerApproximations(preferences.up, epsilon, progress.part(0, 2));
  const auto down = lowerApproximations(preferences.down, epsilon, progress.part(1, 2));
  const Bitset all = Bitset::full(preferences.up.data().size());
  UnionApproximations result{{}, all};
  const auto addSide = [&](const Preference& preference, const auto& lower, const auto& opposite) {
    for (Index grade = preference.gradeCount() - 1; grade > 0; --grade) {
      Bitset upper = all;
      upper -= opposite[preference.gradeCount() - grade];
      result.unions.push_back(
          {preference.side(), preference.conceptOf(grade), preference.itemsFrom(grade), lower[grade], upper});
      Bitset doubtful = result.unions.back().members;
      doubtful -= lower[grade];
      result.consistent -= doubtful;
    }
  };
  addSide(preferences.up, up, down);
  addSide(preferences.down, down, up);
  return result;
}

}  // namespace roughcut
