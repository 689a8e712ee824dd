// Blocks, approximations, reducts and the suggested tree.

#include "core/importance/grouping.hpp"
#include "core/rough/approximation.hpp"
#include "core/rough/reducts.hpp"
#include "wasm/bindings/expose.hpp"
#include "wasm/bindings/handle.hpp"

namespace roughcut::bindings {
namespace {

struct BlockList {
  std::vector<Block> blocks;
  Index blockCount = 0;
  Count positiveRegion = 0;
  double dependency = 0;
};

struct ApproximatedRows {
  Indices lower;
  Indices boundary;
  Count lowerCount = 0;
  Count boundaryCount = 0;
  Count outsideCount = 0;
  double accuracy = 0;
};

double dependency(Handle& handle, const Indices& attributes) {
  return handle.data().kept<Refiner>().dependency(attributes);
}

BlockList blocks(Handle& handle, const Indices& attributes, Index limit, bool conflicts) {
  auto& refiner = handle.data().kept<Refiner>();
  const Partition partition = refiner.blocks(attributes, conflicts ? Keep::mixed : Keep::all);
  return {largestBlocks(handle.data(), partition, attributes, limit), partition.blockCount(),
          refiner.positiveTotal(attributes), refiner.dependency(attributes)};
}

std::vector<ApproximatedRows> approximations(Handle& handle, const Indices& attributes,
                                             const Indices& concepts) {
  const Dataset& data = handle.data();
  const Partition mixedBlocks = handle.data().kept<Refiner>().blocks(attributes);
  std::vector<ApproximatedRows> list(concepts.size());
  for (std::size_t at = 0; at < concepts.size(); ++at) {
    const Approximation sets = approximate(data, mixedBlocks, data.itemsUnder(concepts[at]));
    const Count lower = data.total(sets.lower);
    const Count boundary = data.total(sets.boundary);
    list[at] = {data.rowsOf(sets.lower),
                data.rowsOf(sets.boundary),
                lower,
                boundary,
                data.total() - lower - boundary,
                sets.accuracy};
    if (at % 16 == 15) progress().report(at, concepts.size());
  }
  return list;
}

std::vector<RowPair> rowPairs(Handle& handle, const Indices& attributes) {
  return discernibility(handle.data(), attributes);
}

Reducer& reducerOf(Handle& handle) {
  handle.data().requireRows();
  return handle.data().kept<Reducer>();
}

Indices coreAttributes(Handle& handle) { return reducerOf(handle).core(); }

ReductList allReducts(Handle& handle, Index limit) { return reducerOf(handle).all(limit, progress()); }

ReductList oneReduct(Handle& handle, bool smallest) {
  Reducer& reducer = reducerOf(handle);
  return smallest ? reducer.smallest(progress()) : ReductList{{reducer.greedy(progress())}};
}

std::vector<Group> groups(Handle& handle) { return suggestGroups(handle.data(), progress()); }

}  // namespace

EMSCRIPTEN_BINDINGS(attributes) {
  record<Block>("Block")
      .field("codes", &Block::codes)
      .field("rows", &Block::rows)
      .field("concepts", &Block::concepts)
      .field("counts", &Block::counts);
  record<BlockList>("BlockList")
      .field("blocks", &BlockList::blocks)
      .field("blockCount", &BlockList::blockCount)
      .field("positiveRegion", &BlockList::positiveRegion)
      .field("dependency", &BlockList::dependency);
  record<ApproximatedRows>("ApproximatedRows")
      .field("lower", &ApproximatedRows::lower)
      .field("boundary", &ApproximatedRows::boundary)
      .field("lowerCount", &ApproximatedRows::lowerCount)
      .field("boundaryCount", &ApproximatedRows::boundaryCount)
      .field("outsideCount", &ApproximatedRows::outsideCount)
      .field("accuracy", &ApproximatedRows::accuracy);
  record<RowPair>("RowPair")
      .field("first", &RowPair::first)
      .field("second", &RowPair::second)
      .field("attributes", &RowPair::attributes);
  record<ReductList>("ReductList")
      .field("reducts", &ReductList::reducts)
      .field("complete", &ReductList::complete);
  record<Group>("Group").field("decisions", &Group::decisions).field("children", &Group::children);
  expose<&dependency>("dependency");
  expose<&blocks>("blocks");
  expose<&approximations>("approximations");
  expose<&rowPairs>("discernibility");
  expose<&coreAttributes>("coreAttributes");
  expose<&allReducts>("allReducts");
  expose<&oneReduct>("oneReduct");
  expose<&groups>("suggestGroups");
}

}  // namespace roughcut::bindings
