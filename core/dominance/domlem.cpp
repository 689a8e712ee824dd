#include "core/dominance/domlem.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/sort.hpp"
#include "core/dominance/unions.hpp"

namespace roughcut {
namespace {

/// Pruning drops a rule that is less accurate than this.
constexpr double kMinAccuracy = 0.5;
/// A union is given up after this many rules in a row that are not kept.
constexpr Index kMaxMisses = 4;

/// Sums of counts: of the items still to cover, and of those outside the union.
struct Tally {
  Count wanted = 0;
  Count outside = 0;

  Tally operator+(const Tally& other) const { return {wanted + other.wanted, outside + other.outside}; }
  [[nodiscard]] double logPrecision() const {
    return std::log(wanted / (static_cast<double>(wanted) + outside));
  }
};

/// Grows the rules of one union.
class Grower {
 public:
  Grower(const Preference& preference, Index grade, double epsilon, Budget& budget)
      : preference_(&preference),
        data_(&preference.data()),
        grade_(grade),
        tolerance_(preference.tolerance(grade, epsilon)),
        budget_(&budget),
        outsideSet_(Bitset::full(data_->size())) {
    outsideSet_ -= preference.itemsFrom(grade);
    allOutside_ = outsideSet_.members();
    for (Index attribute = 0; attribute < data_->attributeCount(); ++attribute)
      keyCounts_.push_back(Bitset(preference.missingKey(attribute) + 1, preference.keys(attribute)).count());
  }

  UnionRule grow(const Bitset& uncovered) {
    wanted_ = uncovered.members();
    outside_ = allOutside_;
    Tally matched{data_->total(uncovered), preference_->totalBelow(grade_)};
    std::vector<Requirement> requirements;
    while (matched.outside > tolerance_) {
      Choice best;
      for (Index attribute = 0; attribute < data_->attributeCount(); ++attribute)
        scan(attribute, matched, best);
      const Index attribute = best.requirement.attribute;
      const Index key = best.requirement.key;
      const auto keys = preference_->keys(attribute);
      const auto fails = [&](Index item) { return !preference_->reaches(attribute, keys[item], key); };
      std::erase_if(wanted_, fails);
      std::erase_if(outside_, fails);
      std::erase_if(requirements, [&](const Requirement& old) { return old.attribute == attribute; });
      requirements.push_back(best.requirement);
      matched = best.matched;
    }
    return minimal(std::move(requirements));
  }

  [[nodiscard]] double accuracy(const UnionRule& rule) const {
    Bitset inside = rule.items;
    inside -= outsideSet_;
    return static_cast<double>(data_->total(inside)) / data_->total(rule.items);
  }

 private:
  struct Choice {
    Requirement requirement;
    Tally matched;
    double gain = -HUGE_VAL;
  };

  /// Tries the attribute's keys among the wanted items, best first. A requirement must shut out some row.
  void scan(Index attribute, const Tally& before, Choice& best) {
    const auto keys = preference_->keys(attribute);
    const auto counts = data_->counts();
    const Index missing = preference_->missingKey(attribute);
    const bool directed = preference_->directed(attribute);
    byKey_.assign(missing + 1, {});
    for (const Index item : wanted_) byKey_[keys[item]].wanted += counts[item];
    for (const Index item : outside_) byKey_[keys[item]].outside += counts[item];
    budget_->spend(wanted_.size() + outside_.size() + keyCounts_[attribute]);

    const double logPrecision = before.logPrecision();
    Tally matched;
    for (Index key = missing; key-- > 0;) {
      matched = (directed && key + 1 < missing ? matched : byKey_[missing]) + byKey_[key];
      if (byKey_[key].wanted == 0 || matched.outside == before.outside) continue;
      // ln p ≤ p − 1 bounds the gain, and spares most of the logarithms.
      const double shortfall = matched.outside / (static_cast<double>(matched.wanted) + matched.outside);
      if (matched.wanted * (-shortfall - logPrecision) <= best.gain) continue;
      const double gain = matched.wanted * (matched.logPrecision() - logPrecision);
      if (gain > best.gain) best = {{attribute, key}, matched, gain};
    }
  }

  /// The rule less each requirement, oldest first, without which it stays consistent enough.
  UnionRule minimal(std::vector<Requirement> requirements) {
    std::vector<Bitset> later(requirements.size() + 1, Bitset::full(data_->size()));
    std::vector<Bitset> own(requirements.size());
    for (std::size_t at = requirements.size(); at-- > 0;) {
      later[at] = own[at] = preference_->reaching(requirements[at].attribute, requirements[at].key);
      later[at] &= later[at + 1];
    }
    budget_->spend(requirements.size() * data_->size());
    UnionRule rule{{}, grade_, later.back()};
    for (std::size_t at = 0; at < requirements.size(); ++at) {
      Bitset& wrong = later[at + 1];
      wrong &= rule.items;
      wrong &= outsideSet_;
      if (data_->total(wrong) <= tolerance_) continue;
      rule.requirements.push_back(requirements[at]);
      rule.items &= own[at];
    }
    stableSortBy(rule.requirements, [](const Requirement& requirement) { return requirement.attribute; });
    return rule;
  }

  const Preference* preference_;
  const Dataset* data_;
  Index grade_;
  Count tolerance_;
  Budget* budget_;
  Bitset outsideSet_;
  Indices allOutside_;
  /// Each attribute's distinct keys. The budget counts these, so that rows that take no part cost nothing.
  Indices keyCounts_;
  /// What the growing rule matches.
  Indices wanted_;
  Indices outside_;
  std::vector<Tally> byKey_;
};

/// Drops each rule, latest first, whose `wanted` items the other rules all cover.
void dropRedundant(std::vector<UnionRule>& rules, const Bitset& wanted, Index itemCount) {
  Indices covers(itemCount);
  const auto wantedOf = [&](const UnionRule& rule) {
    Bitset items = rule.items;
    items &= wanted;
    return items.members();
  };
  for (const UnionRule& rule : rules) {
    for (const Index item : wantedOf(rule)) ++covers[item];
  }
  for (std::size_t at = rules.size(); at-- > 0;) {
    const Indices items = wantedOf(rules[at]);
    if (std::ranges::any_of(items, [&](Index item) { return covers[item] == 1; })) continue;
    for (const Index item : items) --covers[item];
    rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(at));
  }
}

}  // namespace

std::vector<UnionRule> coverUnions(const Preference& preference, const Tolerances& tolerances, Budget& budget,
                                   Progress progress) {
  const Dataset& data = preference.data();
  const Index parts = preference.gradeCount();
  std::vector<Bitset> lower = lowerApproximations(preference, tolerances.epsilon, progress.part(0, parts));
  std::vector<UnionRule> all;
  for (Index grade = preference.gradeCount() - 1; grade > 0; --grade) {
    Bitset& wanted = lower[grade];
    for (const UnionRule& narrower : all) wanted -= narrower.items;
    Grower grower(preference, grade, tolerances.epsilon, budget);
    std::vector<UnionRule> rules;
    Bitset uncovered = wanted;
    for (Index misses = 0; misses < kMaxMisses && !uncovered.none() && !budget.exhausted();) {
      UnionRule rule = grower.grow(uncovered);
      const Count before = data.total(uncovered);
      uncovered -= rule.items;
      const bool kept = before - data.total(uncovered) >= tolerances.minSupport &&
                        (!tolerances.pruned || grower.accuracy(rule) >= kMinAccuracy);
      misses = kept ? 0 : misses + 1;
      if (kept) rules.push_back(std::move(rule));
      progress.part(parts - grade, parts).report(wanted.count() - uncovered.count(), wanted.count());
    }
    dropRedundant(rules, wanted, data.size());
    for (UnionRule& rule : rules) all.push_back(std::move(rule));
  }
  return all;
}

}  // namespace roughcut
