#include "core/list/vocabulary.hpp"

#include <algorithm>
#include <cmath>

#include "core/list/constants.hpp"

namespace roughcut::list {
namespace {

/// A threshold moves by up to this many cuts in one step.
constexpr Index kLongestShift = 3;

}  // namespace

Vocabulary::Vocabulary(const Dataset& data) : ranges_(data.attributeCount()) {
  const Cutting cutting = findCuts(data);
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
    Range& range = ranges_[attribute];
    range.first = size();
    for (const auto& [below, threshold] : cutting.cuts[attribute])
      addPair({attribute, Op::above, below, threshold}, {attribute, Op::atMost, below, threshold});
    addValues(data, attribute);
    range.size = size() - range.first;
    if (range.size > 0) attributes_.push_back(attribute);
  }
  for (const Literal& literal : literals_)
    nats_.push_back(std::log(static_cast<double>(attributes_.size()) * ranges_[literal.attribute].size));
}

void Vocabulary::addPair(const Literal& one, const Literal& other) {
  literals_.push_back(one);
  literals_.push_back(other);
}

void Vocabulary::addValues(const Dataset& data, Index attribute) {
  const Column& column = data.column(attribute);
  Indices& equals = ranges_[attribute].equals;
  equals.assign(column.codeCount(), kNone);
  std::vector<Count> totals(column.codeCount());
  for (Index item = 0; item < data.size(); ++item) totals[data.codes(attribute)[item]] += data.counts()[item];
  const auto splits = [&](Count rows) { return rows > data.total() / kRarestValue && rows < data.total(); };

  Indices values;
  std::vector<Count> under(column.tree.size());
  for (Index code = column.thresholds ? column.missingCode() : 0; code < column.codeCount(); ++code) {
    if (splits(totals[code])) values.push_back(code);
    if (code >= column.valueConcepts.size()) continue;
    for (const Index node : column.tree.lineage(column.valueConcepts[code])) under[node] += totals[code];
  }
  for (Index node = 1; node < under.size(); ++node) {
    if (splits(under[node]) && !column.tree.children(node).empty())
      addPair({attribute, Op::within, node}, {attribute, Op::within, node});
  }
  // Of two values, "not the one" reads better as "the other".
  if (values.size() == 2 && totals[values[0]] + totals[values[1]] == data.total()) {
    addPair({attribute, Op::equal, values[0]}, {attribute, Op::equal, values[1]});
    return;
  }
  for (const Index code : values) {
    equals[code] = size();
    addPair({attribute, Op::equal, code}, {attribute, Op::notEqual, code});
  }
}

Index Vocabulary::addGiven(const Literal& literal) {
  literals_.push_back(literal);
  return size() - 1;
}

Index Vocabulary::draw(Index attribute, Index code, Random& random) const {
  const Range& range = ranges_[attribute];
  const bool own = range.equals[code] != kNone && random.below(2) == 0;
  return own ? range.equals[code] : range.first + random.below(range.size);
}

Index Vocabulary::drawNeighbour(Index id, Random& random) const {
  const Range& range = ranges_[literals_[id].attribute];
  const Index shift = 2 * (1 + random.below(kLongestShift));
  const Index shifted = random.below(2) == 0 ? id + shift : id - shift;
  const bool shifts = literals_[id].isThreshold() && shifted - range.first < range.size;
  return shifts ? shifted : range.first + random.below(range.size);
}

}  // namespace roughcut::list
