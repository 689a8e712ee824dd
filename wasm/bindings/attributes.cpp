// Blocks, approximations, reducts and the suggested tree.

#include "core/cuts/intervals.hpp"
#include "core/importance/grouping.hpp"
#include "core/rough/approximation.hpp"
#include "core/rough/association.hpp"
#include "core/rough/reducts.hpp"
#include "wasm/bindings/expose.hpp"
#include "wasm/bindings/handle.hpp"

namespace roughcut::bindings {
namespace {

enum class Numbers : std::uint8_t { intervals, raw };

struct BlockList {
  std::vector<Block> blocks;
  Index blockCount = 0;
  Count positiveRegion = 0;
  Count singletons = 0;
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

TrainingSet& dataOf(Handle& handle, Numbers numbers) {
  return numbers == Numbers::raw ? handle.data() : handle.data().kept<Intervals>().data();
}

std::vector<Cut> intervalCuts(Handle& handle, Index attribute) {
  return handle.data().kept<Intervals>().cuts(attribute);
}

std::vector<double> ownShares(Handle& handle) {
  handle.data().requireRows();
  return associations(dataOf(handle, Numbers::intervals).kept<Refiner>());
}

double dependency(Handle& handle, Numbers numbers, const Indices& attributes) {
  return dataOf(handle, numbers).kept<Refiner>().dependency(attributes);
}

BlockList blocks(Handle& handle, Numbers numbers, const Indices& attributes, Index limit, bool conflicts) {
  auto& refiner = dataOf(handle, numbers).kept<Refiner>();
  const Partition all = refiner.blocks(attributes, Keep::all);
  const Partition& listed = conflicts ? refiner.blocks(attributes) : all;
  return {largestBlocks(refiner.data(), listed, attributes, limit), listed.blockCount(),
          refiner.positiveTotal(attributes), singletonCount(refiner.data(), all),
          refiner.dependency(attributes)};
}

std::vector<ApproximatedRows> approximations(Handle& handle, Numbers numbers, const Indices& attributes,
                                             const Indices& concepts) {
  TrainingSet& data = dataOf(handle, numbers);
  const Partition mixedBlocks = data.kept<Refiner>().blocks(attributes);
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

std::vector<RowPair> rowPairs(Handle& handle, Numbers numbers, const Indices& attributes) {
  TrainingSet& data = dataOf(handle, numbers);
  return discernibility(data, data.kept<Refiner>().blocks(attributes), attributes);
}

Reducer& reducerOf(Handle& handle, Numbers numbers) {
  handle.data().requireRows();
  return dataOf(handle, numbers).kept<Reducer>();
}

Indices coreAttributes(Handle& handle, Numbers numbers) { return reducerOf(handle, numbers).core(); }

ReductList allReducts(Handle& handle, Numbers numbers, Index limit) {
  return reducerOf(handle, numbers).all(limit, progress());
}

ReductList oneReduct(Handle& handle, Numbers numbers, bool smallest) {
  Reducer& reducer = reducerOf(handle, numbers);
  return smallest ? reducer.smallest(progress()) : ReductList{{reducer.greedy(progress())}};
}

std::vector<Group> groups(Handle& handle) { return suggestGroups(handle.data(), progress()); }

}  // namespace

EMSCRIPTEN_BINDINGS(attributes) {
  choice<Numbers>({{"intervals", Numbers::intervals}, {"raw", Numbers::raw}});
  record<Cut>("Cut").field("below", &Cut::below).field("threshold", &Cut::threshold);
  record<Block>("Block")
      .field("codes", &Block::codes)
      .field("rows", &Block::rows)
      .field("concepts", &Block::concepts)
      .field("counts", &Block::counts);
  record<BlockList>("BlockList")
      .field("blocks", &BlockList::blocks)
      .field("blockCount", &BlockList::blockCount)
      .field("positiveRegion", &BlockList::positiveRegion)
      .field("singletons", &BlockList::singletons)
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
      .field("attributes", &RowPair::attributes)
      .field("inConflict", &RowPair::inConflict);
  record<ReductList>("ReductList")
      .field("reducts", &ReductList::reducts)
      .field("complete", &ReductList::complete)
      .field("frequency", &ReductList::frequency)
      .field("sampled", &ReductList::sampled);
  record<Group>("Group").field("decisions", &Group::decisions).field("children", &Group::children);
  expose<&intervalCuts>("intervalCuts");
  expose<&ownShares>("associations");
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
