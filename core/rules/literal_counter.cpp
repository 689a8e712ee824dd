#include "core/rules/literal_counter.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace roughcut {
namespace {

/// An item put in a histogram costs as much as this many words counted.
constexpr std::size_t kStepsPerItem = 3;

}  // namespace

LiteralCounter::LiteralCounter(const Literals& literals)
    : literals_(literals), ends_(literals.data().attributeCount()), bins_(ends_.size()) {
  for (Index id = 0; id < literals.size(); ++id) ends_[literals[id].attribute] = id + 1;
}

std::size_t LiteralCounter::takeSteps() { return std::exchange(steps_, 0); }

std::span<const Count> LiteralCounter::count(const ItemSet& set, std::span<const Index> ids) {
  counts_.resize(ids.size());
  members_.clear();
  weights_.clear();
  std::size_t memberCount = 0;
  for (const ItemSet::Part& part : set.parts()) memberCount += std::popcount(part.bits);
  for (std::size_t begin = 0, end = 0; begin < ids.size(); begin = end) {
    const Index attribute = literals_[ids[begin]].attribute;
    while (end < ids.size() && ids[end] < ends_[attribute]) ++end;
    // A column's concepts come before its values, and no histogram holds them.
    std::size_t plain = begin;
    while (plain < end && literals_[ids[plain]].op == Op::within) ++plain;
    if ((end - plain) * set.parts().size() > memberCount * kStepsPerItem) {
      if (members_.empty()) listMembers(set);
      countByValue(attribute, ids.subspan(plain, end - plain), &counts_[plain]);
      steps_ += memberCount * kStepsPerItem;
    } else {
      plain = end;
    }
    for (std::size_t at = begin; at < plain; ++at) counts_[at] = set.weightIn(literals_.items(ids[at]));
    steps_ += (plain - begin) * set.parts().size() + (end - begin) * kStepsPerItem;
  }
  return counts_;
}

void LiteralCounter::listMembers(const ItemSet& set) {
  for (const ItemSet::Part& part : set.parts()) {
    forEachBit(part.bits, part.word, [&](Index item) { members_.push_back(item); });
    weights_.resize(members_.size(), Count{1} << part.shift);
  }
}

const Indices& LiteralCounter::binsOf(Index attribute) {
  Indices& bins = bins_[attribute];
  if (!bins.empty()) return bins;
  Index bin = 0;
  for (const Cut& cut : literals_.cutting().cuts[attribute]) bins.resize(cut.below + 1, bin++);
  bins.resize(literals_.data().column(attribute).valueCount, bin);
  bins.push_back(bin + 1);
  return bins;
}

void LiteralCounter::countByValue(Index attribute, std::span<const Index> ids, Count* counts) {
  const Column& column = literals_.data().column(attribute);
  const Index* codes = literals_.data().codes(attribute).data();
  if (histogram_.size() <= column.codeCount()) histogram_.resize(column.codeCount() + 1);
  Count* histogram = histogram_.data();
  if (!column.thresholds) {
    for (std::size_t at = 0; at < members_.size(); ++at) histogram[codes[members_[at]]] += weights_[at];
    for (const Index id : ids) *counts++ = histogram[literals_[id].value];
    if (column.codeCount() < members_.size())
      std::fill_n(histogram, column.codeCount(), 0);
    else
      for (const Index item : members_) histogram[codes[item]] = 0;
    return;
  }
  const Index* bins = binsOf(attribute).data();
  const Index missing = bins[column.missingCode()];
  for (std::size_t at = 0; at < members_.size(); ++at) histogram[bins[codes[members_[at]]]] += weights_[at];
  std::partial_sum(histogram, histogram + missing, histogram);
  for (const Index id : ids) {
    const Count upTo = histogram[bins[literals_[id].value]];
    *counts++ = literals_[id].op == Op::above ? histogram[missing - 1] - upTo : upTo;
  }
  std::fill_n(histogram, missing + 1, 0);
}

}  // namespace roughcut
