#include "core/voting/vote.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "core/base/sort.hpp"
#include "core/model/shares.hpp"
#include "core/rules/item_set.hpp"
#include "core/rules/literals.hpp"

namespace roughcut {
namespace {

/// Shares of the vote that differ by less than this are tied.
constexpr double kTieTolerance = 1e-12;
constexpr std::size_t kMaxEvidence = 5;

}  // namespace

double voteOf(const Rule& rule) {
  const auto length = static_cast<double>(std::max<std::size_t>(rule.conditions.size(), 1));
  return rule.accuracy * std::sqrt(rule.support * rule.coverage) / length;
}

VotingModel::VotingModel(TrainingSet& data, RuleSet set)
    : data_(data),
      set_(std::move(set)),
      classShares_(classShares(data)),
      conceptShares_(conceptShares(data, classShares_)),
      classesUnder_(conceptShares_.size()),
      tallyOf_(conceptShares_.size(), kNone) {
  for (Index classIndex = 0; classIndex < data.classCount(); ++classIndex) {
    for (const Index node : data.table().tree.lineage(data.classConcept(classIndex)))
      classesUnder_[node].push_back(classIndex);
  }
  std::map<Literal, std::size_t> places;
  for (Index rule = 0; rule < set_.size(); ++rule) {
    for (const Literal& condition : set_.at(rule).conditions) {
      const auto [place, isNew] = places.try_emplace(condition, used_.size());
      if (isNew) {
        used_.push_back(condition);
        users_.emplace_back();
      }
      std::vector<Users>& users = users_[place->second];
      if (users.empty() || users.back().word != rule / kWordBits) users.push_back({0, rule / kWordBits});
      users.back().bits |= bitOf(rule);
    }
  }
}

bool VotingModel::holds(const Literal& literal) const {
  return literal.holds(data_.column(literal.attribute), case_[literal.attribute]);
}

double VotingModel::shareHeld(Index rule) const {
  const std::vector<Literal>& conditions = set_.at(rule).conditions;
  if (conditions.empty()) return 1;
  const auto held = std::ranges::count_if(conditions, [&](const Literal& literal) { return holds(literal); });
  return static_cast<double>(held) / static_cast<double>(conditions.size());
}

void VotingModel::countMisses() {
  unsure_ = Bitset(set_.size());
  missed_.fill(unsure_);
  const auto once = missed_[0].words();
  const auto twice = missed_[1].words();
  const auto thrice = missed_[2].words();
  for (std::size_t at = 0; at < used_.size(); ++at) {
    if (holds(used_[at])) continue;
    if (case_[used_[at].attribute].code == Cell::kLeftOut) {
      for (const auto [bits, word] : users_[at]) unsure_.words()[word] |= bits;
      continue;
    }
    for (const auto [bits, word] : users_[at]) {
      thrice[word] |= twice[word] & bits;
      twice[word] |= once[word] & bits;
      once[word] |= bits;
    }
  }
}

Bitset VotingModel::missing(std::size_t misses) const {
  Bitset rules = misses == 0 ? Bitset::full(set_.size()) : missed_[misses - 1];
  if (misses < missed_.size()) rules -= missed_[misses];
  return rules;
}

/// Rows that agree with the case where it has values stand in for it where it has none.
void VotingModel::voteByLikeRows(const Bitset& rules) {
  auto& literals = data_.kept<Literals>();
  ItemSet alike(Bitset::full(data_.size()), data_.counts());
  for (Index id = 0; id < literals.size(); ++id) {
    if (holds(literals[id]) && alike.weightIn(literals.items(id)) > 0)
      alike.assignBoth(alike, literals.items(id));
    literals.trim();
  }
  ItemSet met;
  rules.forEach([&](Index rule) {
    met = alike;
    for (const Literal& condition : set_.at(rule).conditions)
      met.assignBoth(met, literals.items(literals.idOf(condition)));
    literals.trim();
    if (!met.empty()) vote(rule, met.weight() * set_.at(rule).accuracy);
  });
}

void VotingModel::vote(Index rule, double weight) {
  const Index node = set_.at(rule).decision;
  if (tallyOf_[node] == kNone) {
    tallyOf_[node] = static_cast<Index>(tallies_.size());
    tallies_.push_back({node, 0, rule, 0, 0});
  }
  Tally& tally = tallies_[tallyOf_[node]];
  tally.votes += weight;
  tally.support += set_.at(rule).support;
  if (weight <= tally.ruleVote) return;
  tally.rule = rule;
  tally.ruleVote = weight;
}

std::vector<VotingModel::Tally> VotingModel::closeVote() {
  // A vote for a concept does not oppose one for a concept under it, so only the lower one counts.
  for (const Tally& tally : tallies_) {
    for (const Index above : data_.table().tree.lineage(tally.node)) {
      if (above != tally.node && tallyOf_[above] != kNone) tallies_[tallyOf_[above]].votes = -1;
    }
  }
  for (const Tally& tally : tallies_) tallyOf_[tally.node] = kNone;
  std::vector<Tally> counted = tallies_;
  tallies_.clear();
  std::erase_if(counted, [](const Tally& tally) { return tally.votes < 0; });
  double total = 0;
  for (const Tally& tally : counted) total += tally.votes;
  for (Tally& tally : counted) tally.votes /= total;
  // Of the concepts that tie for first place, the commonest wins, and then the first.
  const double most = std::ranges::max(counted, {}, &Tally::votes).votes;
  stableSortBy(counted, [&](const Tally& tally) {
    const double votes = tally.votes > most - kTieTolerance ? most : tally.votes;
    return std::tuple(-votes, -std::round(conceptShares_[tally.node] * data_.total()), tally.node);
  });
  return counted;
}

Answer VotingModel::answerBy(Answer::Basis basis) {
  const std::vector<Tally> counted = closeVote();
  const Tally& winner = counted.front();
  Answer answer;
  answer.decision = winner.node;
  answer.basis = basis;
  answer.shares.resize(data_.classCount());
  for (const Tally& tally : counted) {
    if (basis != Answer::Basis::partial) answer.support += tally.support;
    if (tally.votes > winner.votes - kTieTolerance) answer.tied.push_back(tally.node);
    if (answer.evidence.size() < kMaxEvidence)
      answer.evidence.push_back({Evidence::Kind::rule, tally.rule, tally.node,
                                 basis == Answer::Basis::partial ? shareHeld(tally.rule) : 1, tally.votes});
    // The classes under a concept share its votes as they share its rows.
    for (const Index classIndex : classesUnder_[tally.node])
      answer.shares[classIndex] += tally.votes * classShares_[classIndex] / conceptShares_[tally.node];
  }
  if (answer.tied.size() == 1) answer.tied.clear();
  std::ranges::sort(answer.tied);
  return answer;
}

Answer VotingModel::decide(const Case& newCase) {
  case_ = data_.filled(newCase);
  countMisses();
  const Bitset possible = missing(0);
  Bitset matched = possible;
  matched -= unsure_;
  for (const auto basis : {Answer::Basis::rules, Answer::Basis::fallback}) {
    matched.forEach([&](Index rule) {
      if ((rule < set_.rules.size()) == (basis == Answer::Basis::rules)) vote(rule, voteOf(set_.at(rule)));
    });
    if (!tallies_.empty()) return answerBy(basis);
  }

  if (!possible.none()) voteByLikeRows(possible);
  // A near miss counts by the share of its conditions that hold. Its support would mislead: the strongest
  // rules have the most near misses that are wrong.
  for (std::size_t misses = 0; misses <= missed_.size() && tallies_.empty(); ++misses) {
    missing(misses).forEach([&](Index rule) {
      if (const double held = shareHeld(rule); held > 0) vote(rule, held);
    });
  }
  if (!tallies_.empty()) return answerBy(Answer::Basis::partial);
  return majorityAnswer(data_);
}

}  // namespace roughcut
