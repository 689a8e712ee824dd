#include "core/decide/classifier.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace roughcut {
namespace {

static double knob(const char* name, double fallback) { return getenv(name) ? atof(getenv(name)) : fallback; }
static const double kS = knob("VS", 1), kC = knob("VC", 0), kA = knob("VA", 1), kP = knob("VP", 1),
                    kM = knob("VM", 0), kL = knob("VL", 0), kX = knob("VX", 0);

double voteOf(const Rule& rule, Count) {
  return std::pow(rule.support, kS) * std::pow(rule.coverage, kC) * std::pow(rule.accuracy, kA) *
         std::pow(std::max<double>(1, rule.literals.size()), kL);
}

}  // namespace

Index commonestDecision(const Dataset& data) {
  const Indices classes = firstIndices(data.classCount());
  return data.classConcept(
      std::ranges::max(classes, {}, [&](Index classIndex) { return data.classTotal(classIndex); }));
}

Classifier::Classifier(const Literals& literals, const RuleSet& set)
    : literals_(literals),
      data_(literals.data()),
      fallbackStart_(static_cast<Index>(set.rules.size())),
      totals_(data_.table().tree.size()),
      tallyOf_(totals_.size(), kNone) {
  for (const Rule& rule : set.rules) rules_.push_back(&rule);
  for (const Rule& rule : set.fallback) rules_.push_back(&rule);
  Indices places(literals.size(), kNone);
  for (Index rule = 0; rule < rules_.size(); ++rule) {
    for (const Index id : rules_[rule]->literals) {
      if (places[id] == kNone) {
        places[id] = static_cast<Index>(used_.size());
        used_.push_back(id);
        users_.emplace_back(rules_.size());
      }
      users_[places[id]].set(rule);
    }
  }
  for (Index classIndex = 0; classIndex < data_.classCount(); ++classIndex) {
    for (const Index node : data_.table().tree.lineage(data_.classConcept(classIndex)))
      totals_[node] += data_.classTotal(classIndex);
  }
}

void Classifier::countMisses(const Case& cells) {
  missed_.fill(Bitset(rules_.size()));
  const auto once = missed_[0].words();
  const auto twice = missed_[1].words();
  const auto thrice = missed_[2].words();
  for (std::size_t at = 0; at < used_.size(); ++at) {
    const Literal& literal = literals_[used_[at]];
    if (literal.holds(data_.column(literal.attribute), cells[literal.attribute])) continue;
    const auto users = users_[at].words();
    for (std::size_t word = 0; word < users.size(); ++word) {
      thrice[word] |= twice[word] & users[word];
      twice[word] |= once[word] & users[word];
      once[word] |= users[word];
    }
  }
}

void Classifier::vote(Index rule, double weight) {
  const Index node = rules_[rule]->decision;
  if (tallyOf_[node] == kNone) {
    tallyOf_[node] = static_cast<Index>(tallies_.size());
    tallies_.push_back({node, 0, rule, 0});
  }
  Tally& tally = tallies_[tallyOf_[node]];
  weight *= voteOf(*rules_[rule], totals_[node]);
  tally.votes += weight;
  if (kX) tally.votes = std::max(weight, tally.ruleVote);
  if (weight <= tally.ruleVote) return;
  tally.rule = rule;
  tally.ruleVote = weight;
}

Answer Classifier::winner(Answer::Basis basis) {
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
  std::ranges::sort(tallies_, {}, &Tally::node);
  const Tally best = std::ranges::max(tallies_, {}, [&](const Tally& tally) { return totals_[tally.node]; });
  Answer answer{best.node, {}, basis, best.rule, 1};
  for (const Tally& tally : tallies_) {
    if (tallies_.size() > 1) answer.tied.push_back(tally.node);
  }
  tallies_.clear();
  return answer;
}

Answer Classifier::decide(const Case& newCase) {
  const Case cells = data_.filled(newCase);
  countMisses(cells);
  const auto forRules = [&](std::size_t misses, auto visit) {
    Bitset rules = misses == 0 ? Bitset::full(rules_.size()) : missed_[misses - 1];
    if (misses < missed_.size()) rules -= missed_[misses];
    rules.forEach(visit);
  };
  const auto heldShare = [&](Index rule) {
    const Indices& ids = rules_[rule]->literals;
    const auto holds = [&](Index id) {
      return literals_[id].holds(data_.column(literals_[id].attribute), cells[literals_[id].attribute]);
    };
    return static_cast<double>(std::ranges::count_if(ids, holds)) / static_cast<double>(ids.size());
  };
  const auto nearMiss = [&](Index rule, double w) {
    const double share = heldShare(rule);
    if (share > 0) vote(rule, w * std::pow(share, kP));
  };

  forRules(0, [&](Index rule) {
    if (rule < fallbackStart_) vote(rule, 1);
  });
  if (!tallies_.empty() && kM > 0)
    forRules(1, [&](Index rule) {
      if (rule < fallbackStart_ && tallyOf_[rules_[rule]->decision] != kNone) nearMiss(rule, kM);
    });
  if (!tallies_.empty()) return winner(Answer::Basis::rules);
  forRules(0, [&](Index rule) { vote(rule, 1); });
  if (!tallies_.empty()) return winner(Answer::Basis::fallback);
  for (std::size_t misses = 1; misses <= missed_.size(); ++misses) {
    forRules(misses, [&](Index rule) { nearMiss(rule, 1); });
    if (tallies_.empty()) continue;
    Answer answer = winner(Answer::Basis::partial);
    answer.score = heldShare(answer.source);
    return answer;
  }
  return {commonestDecision(data_), {}, Answer::Basis::majority};
}

}  // namespace roughcut
