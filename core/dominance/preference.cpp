#include "core/dominance/preference.hpp"

#include <algorithm>

#include "core/base/error.hpp"

namespace roughcut {

Indices classesByGrade(const Dataset& data, const Indices& gradeConcepts) {
  data.requireRows();
  Indices conceptClasses(data.table().tree.size(), kNone);
  for (Index index = 0; index < data.classCount(); ++index) conceptClasses[data.classConcept(index)] = index;
  Indices classes;
  for (const Index grade : gradeConcepts) {
    if (conceptClasses[grade] != kNone) classes.push_back(conceptClasses[grade]);
  }
  if (classes.size() != data.classCount()) {
    throw Error(
        "not-ordered",
        "Dominance needs an ordered decision. Make the decision ordinal, with its values in order from "
        "worst to best.");
  }
  return classes;
}

Preference::Preference(const Dataset& data, Side side)
    : data_(&data),
      side_(side),
      gradeClasses_(classesByGrade(data, data.table().grades)),
      classGrades_(data.classCount()) {
  const auto hasDirection = [](const Column& column) { return column.direction != Direction::none; };
  if (std::ranges::none_of(data.table().columns, hasDirection)) {
    throw Error("no-directions",
                "Dominance needs a condition with a direction. Mark at least one as a gain or a cost.");
  }
  if (side == Side::atMost) std::ranges::reverse(gradeClasses_);
  totalsBelow_.push_back(0);
  for (Index grade = 0; grade < gradeCount(); ++grade) {
    classGrades_[gradeClasses_[grade]] = grade;
    totalsBelow_.push_back(totalsBelow_.back() + data.classTotal(gradeClasses_[grade]));
  }
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
    Indices& keys = keys_.emplace_back(data.codes(attribute).begin(), data.codes(attribute).end());
    // Reversing is its own inverse.
    for (Index& key : keys) key = codeOf(attribute, key);
  }
}

Bitset Preference::itemsFrom(Index grade) const {
  Bitset items(data_->size());
  for (; grade < gradeCount(); ++grade) {
    for (Index item = firstOf(grade); item < endOf(grade); ++item) items.set(item);
  }
  return items;
}

Count Preference::tolerance(Index grade, double epsilon) const {
  // 0.29 × 100 is just under 29 in floating point.
  return static_cast<Count>(epsilon * totalBelow(grade) * (1 + 1e-12));
}

bool Preference::reversed(Index attribute) const {
  return data_->column(attribute).direction == (side_ == Side::atLeast ? Direction::cost : Direction::gain);
}

Index Preference::codeOf(Index attribute, Index key) const {
  const Index missing = missingKey(attribute);
  return key != missing && reversed(attribute) ? missing - 1 - key : key;
}

Bitset Preference::reaching(Index attribute, Index least) const {
  const Index missing = missingKey(attribute);
  if (least == missing) return Bitset::full(data_->size());
  const Index most = directed(attribute) ? missing : least;
  const Indices& keys = keys_[attribute];
  Bitset items(keys.size());
  for (Index first = 0; first < keys.size(); first += kWordBits) {
    Word word = 0;
    for (Index item = std::min<Index>(first + kWordBits, keys.size()); item-- > first;) {
      // One unsigned comparison tests both ends, and the loop has no branch.
      word = word << 1U | Word{keys[item] - least <= most - least} | Word{keys[item] == missing};
    }
    items.words()[first / kWordBits] = word;
  }
  return items;
}

Bitset Preference::dominating(Index item, std::span<const Index> attributes) const {
  Bitset cone = Bitset::full(data_->size());
  for (const Index attribute : attributes) cone &= reaching(attribute, keys_[attribute][item]);
  return cone;
}

}  // namespace roughcut
