#include "core/dominance/scored_rules.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/model/shares.hpp"

namespace roughcut {
namespace {

/// The covering's budget for each side: some seconds of work.
constexpr double kSteps = 2e9;

/// Points are whole numbers, so that every sum of them is exact. This many make one unit of log-odds between
/// two neighbouring grades: more where the grades are many, and so close together.
double pointsPerUnit(const Dataset& data) { return std::max(10.0, 2.0 * data.classCount()); }

Literal literalOf(const Preference& preference, const Requirement& requirement) {
  const auto [attribute, key] = requirement;
  const Index code = preference.codeOf(attribute, key);
  if (!preference.directed(attribute)) return {attribute, Op::equal, code, 0, true};
  return {attribute, preference.reversed(attribute) ? Op::atMost : Op::atLeast, code,
          preference.data().column(attribute).numbers[code], true};
}

/// The matched items of which the rule's conclusion is true.
Indices supportOf(const Preference& preference, const UnionRule& rule) {
  Indices items = rule.items;
  std::erase_if(items, [&](Index item) { return preference.gradeOf(item) < rule.grade; });
  return items;
}

Rule finished(const Preference& preference, const UnionRule& found, const Indices& support) {
  const Dataset& data = preference.data();
  Rule rule;
  for (const Requirement& requirement : found.requirements)
    rule.conditions.push_back(literalOf(preference, requirement));
  rule.relation = preference.side() == Side::atLeast ? Relation::atLeast : Relation::atMost;
  rule.decision = preference.conceptOf(found.grade);
  rule.support = totalOf(data, support);
  rule.accuracy = static_cast<double>(rule.support) / totalOf(data, found.items);
  rule.coverage = static_cast<double>(rule.support) / (data.total() - preference.totalBelow(found.grade));
  rule.row = data.rowsOf(support.front()).front();
  return rule;
}

}  // namespace

ScoredRules::ScoredRules(const Dataset& data, const Tolerances& tolerances, double effort, Progress progress)
    : data_(&data), gradeClasses_(classesByGrade(data, data.table().grades)) {
  const Preferences preferences(data);
  const Index best = data.classCount() - 1;
  std::vector<UnionRule> found;
  std::vector<const Preference*> sides;
  for (const Preference* side : {&preferences.up, &preferences.down}) {
    Budget budget(kSteps * effort);
    const Progress part = progress.part(side == &preferences.up ? 0 : 1, 2);
    for (UnionRule& rule : coverUnions(*side, tolerances, budget, part)) found.push_back(std::move(rule));
    sides.resize(found.size(), side);
    set_.exact = set_.exact && !budget.exhausted();
  }
  std::vector<Voter> voters;
  voters.reserve(found.size());
  for (Index at = 0; at < found.size(); ++at)
    voters.push_back({&found[at].items, sides[at] == &preferences.up ? 1.0 : -1.0});
  odds_ = fitOdds(preferences.up, voters);

  Bitset covered(data.size());
  for (Index at = 0; at < found.size(); ++at) {
    const double points = std::round(voters[at].weight * pointsPerUnit(data));
    if (tolerances.pruned && points == 0) continue;
    const Indices support = supportOf(*sides[at], found[at]);
    for (const Index item : support) covered.set(item);
    set_.rules.push_back(finished(*sides[at], found[at], support));
    set_.rules.back().strength = points;
    ruleGrades_.push_back(voters[at].sign > 0 ? found[at].grade : best - found[at].grade);
  }
  set_.decides = RuleSet::Decides::bounds;
  set_.covered = static_cast<double>(data.total(covered)) / data.total();
  set_.bounds = {tolerances.epsilon, tolerances.minSupport, {}};
  for (const double border : odds_.borders())
    set_.bounds.borders.push_back(std::ceil(border * pointsPerUnit(data)));
  for (const Index index : gradeClasses_) set_.concepts.push_back(data.classConcept(index));
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute)
    everMissing_.push_back(std::ranges::max(data.codes(attribute)) == data.column(attribute).missingCode());
}

ScoredRules::Match ScoredRules::match(const Case& newCase) const {
  const Case cells = data_->filled(newCase);
  Match found;
  for (Index at = 0; at < set_.rules.size(); ++at) {
    const Rule& rule = set_.rules[at];
    if (!rule.matches(data_->table(), cells)) continue;
    const bool atLeast = rule.relation == Relation::atLeast;
    found.standing.score += atLeast ? rule.strength : -rule.strength;
    // Each side's rules run from its narrowest union to its widest. Of one union's, the most accurate is
    // taken.
    Index& bound = atLeast ? found.lower : found.upper;
    if (bound == kNone ||
        (ruleGrades_[at] == ruleGrades_[bound] && rule.accuracy > set_.rules[bound].accuracy))
      bound = at;
  }
  const Index least = found.lower == kNone ? 0 : ruleGrades_[found.lower];
  const Index most = found.upper == kNone ? data_->classCount() - 1 : ruleGrades_[found.upper];
  found.standing.from = std::min(least, most);
  found.standing.to = std::max(least, most);
  return found;
}

/// The share of all points that hang on cells of a kind that the fit never saw: left out, or missing where no
/// item is. That much of the shares falls back on the sizes of the grades.
double ScoredRules::unknownShare(const Case& newCase) const {
  const Case cells = data_->filled(newCase);
  const auto unknown = [&](const Literal& condition) {
    const std::int32_t code = cells[condition.attribute].code;
    return code == Cell::kLeftOut || (!everMissing_[condition.attribute] &&
                                      std::cmp_equal(code, data_->column(condition.attribute).missingCode()));
  };
  double all = 0;
  double hanging = 0;
  for (const Rule& rule : set_.rules) {
    all += rule.strength;
    if (std::ranges::any_of(rule.conditions, unknown)) hanging += rule.strength;
  }
  return all > 0 ? hanging / all : 0;
}

Answer ScoredRules::decide(const Case& newCase) {
  const auto [standing, lower, upper] = match(newCase);
  const std::vector<double>& borders = set_.bounds.borders;
  const auto scored = static_cast<Index>(std::ranges::upper_bound(borders, standing.score) - borders.begin());
  Answer answer;
  answer.decision = set_.concepts[std::clamp(scored, standing.from, standing.to)];
  answer.basis = Answer::Basis::bounds;
  answer.score = standing.score;
  answer.shares = shares(standing, trust_.value_or(Trust{}));
  const double unknown = unknownShare(newCase);
  const std::vector<double> sizes = classShares(*data_);
  for (Index index = 0; index < sizes.size(); ++index)
    answer.shares[index] = std::lerp(answer.shares[index], sizes[index], unknown);
  for (const Index bound : {lower, upper}) {
    if (bound == kNone) continue;
    const double share = answer.shares[gradeClasses_[ruleGrades_[bound]]];
    answer.evidence.push_back({Evidence::Kind::rule, bound, set_.rules[bound].decision, 1, share});
  }
  if (!answer.evidence.empty() && answer.evidence.front().decision != answer.decision &&
      answer.evidence.back().decision == answer.decision)
    std::swap(answer.evidence.front(), answer.evidence.back());
  return answer;
}

std::vector<double> ScoredRules::shares(Standing standing, const Trust& trust) const {
  standing.score /= pointsPerUnit(*data_);
  const std::vector<double> byGrade = odds_.shares(standing, trust);
  std::vector<double> byClass(byGrade.size());
  for (Index grade = 0; grade < byGrade.size(); ++grade) byClass[gradeClasses_[grade]] = byGrade[grade];
  return byClass;
}

}  // namespace roughcut
