#include "core/dominance/criteria_reducts.hpp"

#include <algorithm>
#include <utility>

#include "core/dominance/cone_counter.hpp"
#include "core/dominance/unions.hpp"

namespace roughcut {
namespace {

/// These affect only speed: the items in the sample, and the difference sets from one failed check.
constexpr std::size_t kSampleSize = 2000;
constexpr std::size_t kSetsPerCheck = 8;

Bitset differenceSet(const Preference& preference, const Indices& attributes, Index item, Index grade,
                     Count tolerance) {
  const Dataset& data = preference.data();
  Bitset opponents = preference.dominating(item, attributes);
  opponents -= preference.itemsFrom(grade);
  Bitset difference(data.attributeCount());
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
    Bitset left = preference.reaching(attribute, preference.keys(attribute)[item]);
    left &= opponents;
    if (data.total(left) > tolerance)
      opponents = std::move(left);
    else
      difference.set(attribute);
  }
  return difference;
}

Indices without(Indices attributes, Index dropped) {
  std::erase(attributes, dropped);
  return attributes;
}

}  // namespace

CriteriaReducer::CriteriaReducer(const Preferences& preferences, double epsilon, Progress progress)
    : preferences_(&preferences),
      epsilon_(epsilon),
      consistent_(approximateUnions(preferences, epsilon, progress.part(0, 3)).consistent.members()) {
  const std::size_t stride = consistent_.size() / kSampleSize;
  for (std::size_t at = 0; stride > 1 && at < consistent_.size(); at += stride)
    sample_.push_back(consistent_[at]);

  std::size_t steps = 0;
  for (auto missed = check(greedy_, steps); !missed.empty(); missed = check(greedy_, steps)) {
    Indices meets(attributeCount());
    for (const Bitset& difference : missed) difference.forEach([&](Index attribute) { ++meets[attribute]; });
    greedy_.push_back(static_cast<Index>(std::ranges::max_element(meets) - meets.begin()));
    progress.part(1, 3).report(greedy_.size(), attributeCount());
  }
  const Indices added = greedy_;
  for (std::size_t at = 0; at < added.size(); ++at) {
    const Indices rest = without(greedy_, added[at]);
    if (check(rest, steps).empty())
      greedy_ = rest;
    else if (!check(without(firstIndices(attributeCount()), added[at]), steps).empty())
      core_.push_back(added[at]);
    progress.part(2, 3).report(at, added.size());
  }
  std::sort(greedy_.begin(), greedy_.end());
  std::sort(core_.begin(), core_.end());
}

std::vector<Bitset> CriteriaReducer::missedBy(std::span<const Index> chosen, std::size_t& steps) {
  Indices attributes = core_;
  attributes.insert(attributes.end(), chosen.begin(), chosen.end());
  return check(attributes, steps);
}

std::vector<Bitset> CriteriaReducer::check(const Indices& attributes, std::size_t& steps) const {
  for (const Indices* items : {&sample_, &consistent_}) {
    for (const Preference* side : {&preferences_->up, &preferences_->down}) {
      std::vector<Bitset> missed = check(*side, attributes, *items, steps);
      if (!missed.empty()) return missed;
    }
  }
  return {};
}

std::vector<Bitset> CriteriaReducer::check(const Preference& preference, const Indices& attributes,
                                           Indices items, std::size_t& steps) const {
  const Dataset& data = preference.data();
  ConeCounter counter(preference, attributes);
  std::vector<Count> dominators(data.size());
  std::vector<Bitset> missed;
  for (Index grade = 1; grade < preference.gradeCount() && missed.empty(); ++grade) {
    std::erase_if(items, [&](Index item) { return preference.gradeOf(item) < grade; });
    if (items.empty()) break;
    // An item that passes this tolerance ends the check, so no total is needed beyond it.
    const Count tolerance = preference.tolerance(grade, epsilon_);
    counter.add(grade - 1, items, dominators, tolerance);
    Indices lost = items;
    std::erase_if(lost, [&](Index item) { return dominators[item] <= tolerance; });
    for (std::size_t at = 0; at < lost.size(); at += 1 + lost.size() / kSetsPerCheck)
      missed.push_back(differenceSet(preference, attributes, lost[at], grade, tolerance));
  }
  steps += counter.steps() + (missed.size() * attributeCount() + 1) * data.size();
  return missed;
}

}  // namespace roughcut
