#include "core/measure/settings.hpp"

#include "core/base/error.hpp"
#include "core/measure/partition_measure.hpp"
#include "core/measure/relevance.hpp"

namespace roughcut {

std::unique_ptr<Measure> makeMeasure(const Dataset& data, const MeasureSettings& settings) {
  data.requireRows();
  if (settings.kind == MeasureKind::typed)
    return std::make_unique<ListedMeasure>(data.attributeCount(), settings.capacity);
  if (data.classCount() < 2) {
    throw Error(
        "one-class",
        "Every row has the same decision, so no condition can matter more than another. Add rows with "
        "another decision, or choose another decision column.");
  }
  if (settings.kind == MeasureKind::relevance || settings.kind == MeasureKind::fitted)
    return std::make_unique<AdditiveMeasure>(relevanceOf(data));
  return std::make_unique<PartitionMeasure>(data, settings);
}

}  // namespace roughcut
