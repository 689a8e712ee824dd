#include "core/decide/classifier.hpp"

#include <algorithm>
#include <cmath>

#include "core/rules/item_set.hpp"

namespace roughcut {
namespace {

/// Support alone would drown small classes, and coverage alone large ones. A long rule is likelier a fluke.
double voteOf(const MinedRule& rule) {
  const auto length = static_cast<double>(std::max<std::size_t>(rule.literals.size(), 1));
  return rule.accuracy * std::sqrt(rule.support * rule.coverage) / length;
}

}  // namespace

Index commonestDecision(const Dataset& data) {
  const Indices classes = firstIndices(data.classCount());
  return data.classConcept(
      std::ranges::max(classes, {}, [&](Index classIndex) { return data.classTotal(classIndex); }));
}

Classifier::Classifier(const Literals& literals, const MinedSet& set)
    : literals_(literals),
      data_(literals.data()),
      set_(set),
      totals_(data_.table().tree.size()),
      tallyOf_(totals_.size(), kNone) {
  Indices places(literals.size(), kNone);
  for (Index rule = 0; rule < set.size(); ++rule) {
    for (const Index id : set.at(rule).literals) {
      if (places[id] == kNone) {
        places[id] = static_cast<Index>(used_.size());
        used_.push_back(id);
        users_.emplace_back(set.size());
      }
      users_[places[id]].set(rule);
    }
  }
  for (Index classIndex = 0; classIndex < data_.classCount(); ++classIndex) {
    for (const Index node : data_.table().tree.lineage(data_.classConcept(classIndex)))
      totals_[node] += data_.classTotal(classIndex);
  }
}

bool Classifier::holds(Index id) const {
  const Literal& literal = literals_[id];
  return literal.holds(data_.column(literal.attribute), case_[literal.attribute]);
}

void Classifier::countMisses() {
  unsure_ = Bitset(set_.size());
  missed_.fill(unsure_);
  const auto once = missed_[0].words();
  const auto twice = missed_[1].words();
  const auto thrice = missed_[2].words();
  for (std::size_t at = 0; at < used_.size(); ++at) {
    if (holds(used_[at])) continue;
    if (case_[literals_[used_[at]].attribute].code == Cell::kLeftOut) {
      unsure_ |= users_[at];
      continue;
    }
    const auto users = users_[at].words();
    for (std::size_t word = 0; word < users.size(); ++word) {
      thrice[word] |= twice[word] & users[word];
      twice[word] |= once[word] & users[word];
      once[word] |= users[word];
    }
  }
}

Bitset Classifier::missing(std::size_t misses) const {
  Bitset rules = misses == 0 ? Bitset::full(set_.size()) : missed_[misses - 1];
  if (misses < missed_.size()) rules -= missed_[misses];
  return rules;
}

/// Rows that agree with the case where it has values stand in for it where it has none.
void Classifier::voteByLikeRows(const Bitset& rules) {
  ItemSet alike(Bitset::full(data_.size()), data_.counts());
  for (Index id = 0; id < literals_.size(); ++id) {
    if (holds(id) && alike.weightIn(literals_.items(id)) > 0) alike.assignBoth(alike, literals_.items(id));
    literals_.trim();
  }
  ItemSet met;
  rules.forEach([&](Index rule) {
    met = alike;
    for (const Index id : set_.at(rule).literals) met.assignBoth(met, literals_.items(id));
    if (!met.empty()) vote(rule, met.weight() * set_.at(rule).accuracy);
  });
}

void Classifier::vote(Index rule, double weight) {
  const Index node = set_.at(rule).decision;
  if (tallyOf_[node] == kNone) {
    tallyOf_[node] = static_cast<Index>(tallies_.size());
    tallies_.push_back({node, 0, rule, 0});
  }
  Tally& tally = tallies_[tallyOf_[node]];
  tally.votes += weight;
  if (weight <= tally.ruleVote) return;
  tally.rule = rule;
  tally.ruleVote = weight;
}

Decided Classifier::winner(Decided::Basis basis) {
  // A vote for a concept does not oppose one for a concept under it.
  const Hierarchy& tree = data_.table().tree;
  for (const Tally& tally : tallies_) {
    for (const Index above : tree.lineage(tally.node)) {
      if (above != tally.node && tallyOf_[above] != kNone) tallies_[tallyOf_[above]].votes = -1;
    }
  }
  for (const Tally& tally : tallies_) tallyOf_[tally.node] = kNone;
  const double most = std::ranges::max(tallies_, {}, &Tally::votes).votes;
  std::erase_if(tallies_, [&](const Tally& tally) { return tally.votes < most * (1 - 1e-12); });
  const Tally best = std::ranges::max(
      tallies_, {}, [&](const Tally& tally) { return std::pair(totals_[tally.node], kNone - tally.node); });
  Decided answer{best.node, {}, basis, best.rule};
  if (tallies_.size() > 1) {
    for (const Tally& tally : tallies_) answer.tied.push_back(tally.node);
    std::ranges::sort(answer.tied);
  }
  tallies_.clear();
  return answer;
}

Decided Classifier::decide(const Case& newCase) {
  case_ = data_.filled(newCase);
  countMisses();
  const Bitset possible = missing(0);
  Bitset matched = possible;
  matched -= unsure_;
  for (const auto basis : {Decided::Basis::rules, Decided::Basis::fallback}) {
    matched.forEach([&](Index rule) {
      if ((rule < set_.rules.size()) == (basis == Decided::Basis::rules)) vote(rule, voteOf(set_.at(rule)));
    });
    if (!tallies_.empty()) return winner(basis);
  }

  if (!possible.none()) voteByLikeRows(possible);
  // A near miss counts by the share of its conditions that hold. Its support would mislead: the strongest
  // rules have the most near misses that are wrong.
  for (std::size_t misses = 0; misses <= missed_.size() && tallies_.empty(); ++misses) {
    missing(misses).forEach([&](Index rule) {
      const Indices& ids = set_.at(rule).literals;
      const auto held = std::ranges::count_if(ids, [&](Index id) { return holds(id); });
      if (held > 0) vote(rule, static_cast<double>(held) / static_cast<double>(ids.size()));
    });
  }
  if (!tallies_.empty()) return winner(Decided::Basis::partial);
  return {commonestDecision(data_), {}, Decided::Basis::majority};
}

}  // namespace roughcut
