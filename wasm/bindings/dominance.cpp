// Ordered tables: the unions' approximations, contradictions, cones, directions and the rules' settings.

#include "core/dominance/contradictions.hpp"
#include "core/dominance/criteria_reducts.hpp"
#include "core/dominance/directions.hpp"
#include "core/dominance/fit.hpp"
#include "core/dominance/unions.hpp"
#include "wasm/bindings/expose.hpp"
#include "wasm/bindings/handle.hpp"

namespace roughcut::bindings {
namespace {

struct UnionSizes {
  bool atLeast = true;
  Index decision = 0;
  Count size = 0;
  Count lower = 0;
  Count upper = 0;
};

struct UnionList {
  double quality = 0;
  std::vector<UnionSizes> unions;
};

struct UnionRows {
  Indices lower;
  Indices boundary;
};

struct CriteriaReducts {
  Indices core;
  ReductList list;
};

struct RemovedRows {
  Indices rows;
  double pairs = 0;
};

/// As Contradictions, in rows.
struct ContradictingRows {
  double pairCount = 0;
  Count involved = 0;
  std::vector<RemovedRows> removals;
  std::vector<Contradiction> pairs;
};

struct ConeRows {
  Indices dominating;
  Indices dominated;
};

const Preferences& preferencesOf(Handle& handle) { return handle.data().kept<Preferences>(); }

UnionList unions(Handle& handle, double epsilon) {
  const Dataset& data = handle.data();
  const UnionApproximations found = approximateUnions(preferencesOf(handle), epsilon, progress());
  UnionList list{static_cast<double>(data.total(found.consistent)) / data.total(), {}};
  for (const UnionApproximation& one : found.unions) {
    list.unions.push_back({one.side == Side::atLeast, one.decision, data.total(one.members),
                           data.total(one.lower), data.total(one.upper)});
  }
  return list;
}

UnionRows unionRows(Handle& handle, bool atLeast, Index decision, double epsilon) {
  for (UnionApproximation& one : approximateUnions(preferencesOf(handle), epsilon, progress()).unions) {
    if ((one.side == Side::atLeast) != atLeast || one.decision != decision) continue;
    return {handle.data().rowsOf(one.lower), handle.data().rowsOf(one.upper -= one.lower)};
  }
  throw Error("bad-option", "There is no such union. Take one of those that dominance() lists.");
}

CriteriaReducts criteriaReducts(Handle& handle, double epsilon, Index limit) {
  CriteriaReducer reducer(preferencesOf(handle), epsilon, progress().part(0, 2));
  return {reducer.core(), reducer.all(limit, progress().part(1, 2))};
}

ContradictingRows contradictions(Handle& handle, Index limit) {
  const Dataset& data = handle.data();
  const Contradictions found = findContradictions(preferencesOf(handle), limit, progress());
  ContradictingRows rows{found.pairCount, found.involved, {}, {}};
  for (const auto [item, pairs] : found.removals)
    rows.removals.push_back({{data.rowsOf(item).begin(), data.rowsOf(item).end()}, pairs});
  for (const auto [better, worse] : found.pairs)
    rows.pairs.push_back({data.rowsOf(better).front(), data.rowsOf(worse).front()});
  return rows;
}

ConeRows cones(Handle& handle, Index row, const Indices& attributes) {
  const Dataset& data = handle.data();
  const auto& [up, down] = preferencesOf(handle);
  const Index item = data.itemOf(row);
  if (item == kNone) {
    throw Error("row-left-out",
                "This row takes no part, as its count is 0 or it has a missing cell. Pick another row.");
  }
  return {data.rowsOf(up.dominating(item, attributes)), data.rowsOf(down.dominating(item, attributes))};
}

/// 1 for a gain, -1 for a cost and 0 for neither.
std::vector<std::int32_t> directionSigns(Handle& handle, const Indices& grades) {
  std::vector<std::int32_t> signs;
  for (const Direction direction : proposeDirections(handle.data(), grades))
    signs.push_back(direction == Direction::none ? 0 : direction == Direction::gain ? 1 : -1);
  return signs;
}

}  // namespace

EMSCRIPTEN_BINDINGS(dominance) {
  record<DominanceSettings>(DominanceSettings::kName)
      .field("tune", &DominanceSettings::tune)
      .field("epsilon", &DominanceSettings::epsilon)
      .field("minSupport", &DominanceSettings::minSupport)
      .field("effort", &DominanceSettings::effort);
  record<UnionSizes>("UnionSizes")
      .field("atLeast", &UnionSizes::atLeast)
      .field("decision", &UnionSizes::decision)
      .field("size", &UnionSizes::size)
      .field("lower", &UnionSizes::lower)
      .field("upper", &UnionSizes::upper);
  record<UnionList>("UnionList").field("quality", &UnionList::quality).field("unions", &UnionList::unions);
  record<UnionRows>("UnionRows").field("lower", &UnionRows::lower).field("boundary", &UnionRows::boundary);
  record<CriteriaReducts>("CriteriaReducts")
      .field("core", &CriteriaReducts::core)
      .field("list", &CriteriaReducts::list);
  record<RemovedRows>("RemovedRows").field("rows", &RemovedRows::rows).field("pairs", &RemovedRows::pairs);
  record<Contradiction>("Contradiction")
      .field("better", &Contradiction::better)
      .field("worse", &Contradiction::worse);
  record<ContradictingRows>("ContradictingRows")
      .field("pairCount", &ContradictingRows::pairCount)
      .field("involved", &ContradictingRows::involved)
      .field("removals", &ContradictingRows::removals)
      .field("pairs", &ContradictingRows::pairs);
  record<ConeRows>("ConeRows")
      .field("dominating", &ConeRows::dominating)
      .field("dominated", &ConeRows::dominated);
  expose<&unions>("unions");
  expose<&unionRows>("unionRows");
  expose<&criteriaReducts>("criteriaReducts");
  expose<&contradictions>("contradictions");
  expose<&cones>("cones");
  expose<&directionSigns>("directionSigns");
}

}  // namespace roughcut::bindings
