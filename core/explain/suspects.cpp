#include "core/explain/suspects.hpp"

#include <algorithm>
#include <utility>

namespace roughcut {

std::vector<Suspect> suspectsIn(const Dataset& data, const Fold& fold, const Dataset& part, Model& model,
                                const Calibration& calibration, Index limit) {
  const Table& table = data.table();
  const auto answer = [&](Index row) {
    return decide(part, model.decide(caseOf(table, row)), calibration, {});
  };
  Bitset items(data.size());
  for (const Index row : fold.rows) items.set(data.itemOf(row));
  std::vector<std::pair<double, Index>> worst;
  items.forEach([&](Index item) {
    const Decision decision = answer(data.rowsOf(item).front());
    const Index own = data.conceptOf(item);
    if (!table.tree.isUnder(own, decision.given) && !table.tree.isUnder(decision.given, own))
      worst.emplace_back(-decision.conceptShares[decision.given], item);
  });
  std::ranges::sort(worst);
  std::vector<Suspect> suspects;
  for (std::size_t at = 0; at < worst.size() && at < limit; ++at) {
    const Index row = data.rowsOf(worst[at].second).front();
    suspects.push_back({row, answer(row)});
  }
  return suspects;
}

}  // namespace roughcut
