#include "core/rules/literals.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace roughcut {
namespace {

/// An attribute with up to this many literals has all their sets built in one pass over its items.
constexpr Index kBuiltTogether = 300;
/// The set of one value of a longer column is made again as quickly as it is read, so few are kept.
constexpr std::size_t kLinkedSetsKept = 500;

}  // namespace

Literals::Literals(const Dataset& data) : data_(&data), cutting_(findCuts(data)) {
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
    firsts_.push_back(size());
    const Column& column = data.column(attribute);
    std::vector<bool> present(column.codeCount());
    for (const Index code : data.codes(attribute)) present[code] = true;
    if (column.thresholds) {
      addThresholds(attribute);
      std::fill(present.begin(), present.end() - 1, false);
    }
    addValues(attribute, present);
  }
  firsts_.push_back(size());
  sets_.resize(size());
  nextWithCode_.resize(data.attributeCount());
}

void Literals::add(const Literal& literal, bool extendsChain, Indices weaker) {
  if (extendsChain)
    weaker.push_back(chains_.back().strongest++);
  else
    chains_.push_back({size(), size()});
  chainIndices_.push_back(static_cast<Index>(chains_.size() - 1));
  weaker_.push_back(std::move(weaker));
  literals_.push_back(literal);
}

void Literals::addThresholds(Index attribute) {
  const std::vector<Cut>& cuts = cutting_.cuts[attribute];
  for (auto cut = cuts.begin(); cut != cuts.end(); ++cut) {
    add({attribute, Op::above, cut->below, cut->threshold}, cut != cuts.begin());
  }
  for (auto cut = cuts.rbegin(); cut != cuts.rend(); ++cut) {
    add({attribute, Op::atMost, cut->below, cut->threshold}, cut != cuts.rbegin());
  }
}

void Literals::addValues(Index attribute, const std::vector<bool>& present) {
  const Column& column = data_->column(attribute);
  const Hierarchy& tree = column.tree;
  const bool hasTree = tree.size() > 0 && !column.thresholds;
  // A concept is a literal when a value that occurs lies strictly under it.
  std::vector<bool> used(tree.size());
  for (Index code = 0; hasTree && code < column.valueCount; ++code) {
    if (!present[code]) continue;
    for (const Index node : tree.lineage(column.valueConcepts[code])) {
      if (node != column.valueConcepts[code]) used[node] = true;
    }
  }
  Indices ids(tree.size(), kNone);
  const auto above = [&](Index node) {
    Indices parents;
    for (const Index parent : tree.parents(node)) {
      if (parent != Hierarchy::kRoot) parents.push_back(ids[parent]);
    }
    return parents;
  };
  for (Index node = 1; node < tree.size(); ++node) {
    if (!used[node]) continue;
    ids[node] = size();
    add({attribute, Op::within, node}, false, above(node));
  }
  Indices& equals = equals_.emplace_back(column.codeCount(), kNone);
  for (Index code = 0; code < column.codeCount(); ++code) {
    if (!present[code]) continue;
    Indices weaker;
    if (hasTree && code != column.missingCode()) {
      const Index node = column.valueConcepts[code];
      weaker = ids[node] == kNone ? above(node) : Indices{ids[node]};
    }
    equals[code] = size();
    add({attribute, Op::equal, code}, false, std::move(weaker));
  }
}

Index Literals::idOf(const Literal& literal) const {
  if (literal.op == Op::equal) return equals_[literal.attribute][literal.value];
  Index id = firsts_[literal.attribute];
  while (literals_[id] != literal) ++id;
  return id;
}

Index Literals::idMet(Index attribute, Index code, Index cut) const {
  if (equals_[attribute][code] != kNone) return equals_[attribute][code];
  const std::vector<Cut>& cuts = cutting_.cuts[attribute];
  return firsts_[attribute] + (code > cuts[cut].below ? cut : static_cast<Index>(2 * cuts.size()) - 1 - cut);
}

bool Literals::isLinked(Index id) const {
  return literals_[id].op == Op::equal && countOf(literals_[id].attribute) > kBuiltTogether;
}

const Indices& Literals::linksOf(Index attribute) const {
  const auto codes = data_->codes(attribute);
  Indices& next = nextWithCode_[attribute];
  if (next.empty()) {
    next.assign(codes.size() + data_->column(attribute).codeCount(), kNone);
    for (Index item = 0; item < codes.size(); ++item)
      next[item] = std::exchange(next[codes.size() + codes[item]], item);
  }
  return next;
}

Bitset Literals::itemsEqualTo(Index linked, const Indices& ids) const {
  const Indices& next = linksOf(literals_[linked].attribute);
  Bitset met(data_->size());
  for (Index item = next[data_->size() + literals_[linked].value]; item != kNone; item = next[item]) {
    const auto meets = [&](Index id) {
      const Column& column = data_->column(literals_[id].attribute);
      return literals_[id].holds(column, Cell::of(column, data_->codes(literals_[id].attribute)[item]));
    };
    if (std::ranges::all_of(ids, meets)) met.set(item);
  }
  return met;
}

void Literals::build(Index id) const {
  const Index attribute = literals_[id].attribute;
  const Index first = firsts_[attribute];
  const Index last = firsts_[attribute + 1];
  const std::size_t words = wordsFor(data_->size());
  if (isLinked(id)) {
    sets_[id] = itemsEqualTo(id, {});
    linkedSets_.push_back(id);
    return;
  }
  if (last - first > kBuiltTogether) {
    sets_[id] = itemsMeeting(*data_, literals_[id]);
    heldWords_ += words;
    return;
  }
  // Each item goes into the strongest literals that it meets, and each set then into the next weaker ones.
  for (Index at = first; at < last; ++at) sets_[at] = Bitset(data_->size());
  heldWords_ += words * (last - first);
  // An item that meets no second literal, or none at all, goes into a spare set.
  Bitset spare(data_->size());
  std::vector<std::array<Word*, 2>> targets(equals_[attribute].size(),
                                            {spare.words().data(), spare.words().data()});
  std::vector<Chain> met;
  for (Index code = 0; code < targets.size(); ++code) {
    met.clear();
    const Index equal = equals_[attribute][code];
    if (equal == kNone)
      thresholdsOf(attribute, code, met);
    else
      met.push_back({equal, equal});
    for (std::size_t at = 0; at < met.size(); ++at)
      targets[code][at] = sets_[met[at].strongest].words().data();
  }
  const auto codes = data_->codes(attribute);
  const std::size_t sides = cutting_.cuts[attribute].empty() ? 1 : 2;
  for (std::size_t side = 0; side < sides; ++side) {
    for (std::size_t word = 0; word < words; ++word) {
      Word bit = 1;
      for (const Index code : codes.subspan(
               word * kWordBits, std::min<std::size_t>(kWordBits, codes.size() - word * kWordBits))) {
        targets[code][side][word] |= bit;
        bit <<= 1U;
      }
    }
  }
  for (Index at = last; at-- > first;) {
    for (const Index wider : weaker_[at]) sets_[wider] |= sets_[at];
  }
}

void Literals::trim() {
  if (linkedSets_.size() > kLinkedSetsKept) {
    for (const Index id : linkedSets_) sets_[id] = {};
    linkedSets_.clear();
  }
  if (heldWords_ <= kMaxWords) return;
  sets_.assign(size(), {});
  sets_.shrink_to_fit();
  heldWords_ = 0;
}

Bitset Literals::matching(const Indices& ids) const {
  // A value of a column with many has few items, and no set is kept for it.
  for (const Index id : ids) {
    if (isLinked(id) && sets_[id].words().empty()) return itemsEqualTo(id, ids);
  }
  Bitset matched = ids.empty() ? Bitset::full(data_->size()) : items(ids.front());
  for (std::size_t at = 1; at < ids.size(); ++at) matched &= items(ids[at]);
  return matched;
}

void Literals::thresholdsOf(Index attribute, Index code, std::vector<Chain>& met) const {
  const std::vector<Cut>& cuts = cutting_.cuts[attribute];
  const auto count = static_cast<Index>(cuts.size());
  const auto under = static_cast<Index>(std::ranges::lower_bound(cuts, code, {}, &Cut::below) - cuts.begin());
  const Index first = firsts_[attribute];
  if (under > 0) met.push_back({first, first + under - 1});
  if (under < count) met.push_back({first + count, first + 2 * count - 1 - under});
}

void Literals::chainsOf(Index item, std::vector<Chain>& met) const {
  met.clear();
  for (Index attribute = 0; attribute < data_->attributeCount(); ++attribute) {
    const Index code = data_->codes(attribute)[item];
    const Index equal = equals_[attribute][code];
    if (equal == kNone) {
      thresholdsOf(attribute, code, met);
      continue;
    }
    const auto start = static_cast<std::ptrdiff_t>(met.size());
    met.push_back({equal, equal});
    for (std::size_t at = met.size() - 1; at < met.size(); ++at) {
      for (const Index wider : weaker_[met[at].weakest]) {
        const auto isWider = [&](const Chain& chain) { return chain.weakest == wider; };
        if (std::none_of(met.begin() + start, met.end(), isWider)) met.push_back({wider, wider});
      }
    }
  }
}

Bitset Literals::upper(const Bitset& positives) const {
  Bitset possible = positives;
  for (const Indices& group : cutting_.conflicts) {
    if (std::ranges::none_of(group, [&](Index item) { return positives.test(item); })) continue;
    for (const Index item : group) possible.set(item);
  }
  return possible;
}

Bitset Literals::lower(const Bitset& positives) const {
  Bitset outside = Bitset::full(data_->size());
  outside -= positives;
  Bitset certain = positives;
  certain -= upper(outside);
  return certain;
}

void conjoin(const Literals& literals, Indices& ids, Index id) {
  const auto place = std::ranges::lower_bound(ids, literals.chainOf(id).weakest);
  if (place != ids.end() && *place <= literals.chainOf(id).strongest)
    *place = std::max(*place, id);
  else
    ids.insert(place, id);
}

}  // namespace roughcut
