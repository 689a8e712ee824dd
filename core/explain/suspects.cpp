#include "core/explain/suspects.hpp"

#include <map>

namespace roughcut {

std::vector<Suspect> suspectsIn(const Dataset& data, const Fold& fold, const Dataset& part, Model& model,
                                const Calibration& calibration, Index limit) {
  const Table& table = data.table();
  const auto answer = [&](Index row) {
    return decide(part, model.decide(caseOf(table, row)), calibration, {});
  };
  Bitset items(data.size());
  for (const Index row : fold.rows) items.set(data.itemOf(row));
  std::multimap<double, Index> worst;
  items.forEach([&](Index item) {
    const Decision decision = answer(data.rowsOf(item).front());
    const Index own = data.conceptOf(item);
    if (!table.tree.isUnder(own, decision.given) && !table.tree.isUnder(decision.given, own))
      worst.emplace(-decision.conceptShares[decision.given], item);
  });
  std::vector<Suspect> suspects;
  for (auto at = worst.begin(); at != worst.end() && suspects.size() < limit; ++at) {
    const Index row = data.rowsOf(at->second).front();
    suspects.push_back({row, answer(row)});
  }
  return suspects;
}

}  // namespace roughcut
