#include "core/measure/capacity.hpp"

#include <algorithm>

namespace roughcut {

Capacity::Capacity(Index attributeCount, const std::vector<TypedValue>& values)
    : all_(Bitset::full(attributeCount)) {
  for (const TypedValue& typed : values) {
    sets_.emplace_back(attributeCount, typed.attributes);
    values_.push_back(typed.value);
  }
}

double Capacity::operator()(const Bitset& attributes) const {
  if (attributes == all_) return 1;
  double best = 0;
  for (Index at = 0; at < sets_.size(); ++at) {
    if (sets_[at].isSubsetOf(attributes)) best = std::max(best, values_[at]);
  }
  return best;
}

Indices Capacity::violation() const {
  for (Index larger = 0; larger < sets_.size(); ++larger) {
    for (Index smaller = 0; smaller < sets_.size(); ++smaller) {
      if (values_[smaller] > values_[larger] && sets_[smaller].isSubsetOf(sets_[larger]))
        return {smaller, larger};
    }
  }
  return {};
}

}  // namespace roughcut
