#include "core/dominance/domlem.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/base/sort.hpp"
#include "core/dominance/unions.hpp"

namespace roughcut {
namespace {

/// Pruning drops a rule that is less accurate than this.
constexpr double kMinAccuracy = 0.5;
/// A union is given up after this many rules in a row that are not kept.
constexpr Index kMaxMisses = 4;

/// These affect only speed: a ladder's most rungs, and the fewest items between two.
constexpr Index kRungs = 32;
constexpr Index kMinRungItems = 256;

/// Finds the items that reach a key, at a cost near that of copying a bitset. On each attribute's ladder the
/// items stand in order of key, and a rung is the set of all from some place on.
class Ladders {
 public:
  explicit Ladders(const Preference& preference)
      : preference_(&preference),
        size_(preference.data().size()),
        stride_(std::max(kMinRungItems, size_ / kRungs)),
        height_(size_ / stride_ + 2),
        orders_(preference.data().attributeCount()),
        starts_(orders_.size()),
        rungs_(orders_.size() * height_, Bitset(size_)) {
    for (Index attribute = 0; attribute < orders_.size(); ++attribute) {
      const auto keys = preference.keys(attribute);
      Indices& starts = starts_[attribute];
      starts.resize(preference.missingKey(attribute) + 1);
      orders_[attribute].resize(size_);
      for (const Index key : keys) ++starts[key];
      std::partial_sum(starts.begin(), starts.end(), starts.begin());
      for (Index item = 0; item < size_; ++item) orders_[attribute][--starts[keys[item]]] = item;
      for (Index rung = height_ - 1; rung-- > 0;)
        rungs_[attribute * height_ + rung] = from(attribute, rung * stride_);
    }
  }

  /// As Preference::reaching, for a key that is not the missing one.
  [[nodiscard]] Bitset reaching(const Requirement& requirement) const {
    const auto [attribute, key] = requirement;
    const Indices& starts = starts_[attribute];
    Bitset items = from(attribute, starts[key]);
    if (!preference_->directed(attribute)) {
      items -= from(attribute, starts[key + 1]);
      items |= from(attribute, starts.back());
    }
    return items;
  }

 private:
  [[nodiscard]] Bitset from(Index attribute, Index place) const {
    const Index rung = place / stride_ + 1;
    Bitset items = rungs_[attribute * height_ + rung];
    for (const Index end = std::min(rung * stride_, size_); place < end; ++place)
      items.set(orders_[attribute][place]);
    return items;
  }

  const Preference* preference_;
  Index size_;
  Index stride_;
  Index height_;
  /// By attribute: the items, and each key's first place among them.
  std::vector<Indices> orders_;
  std::vector<Indices> starts_;
  std::vector<Bitset> rungs_;
};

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
  Grower(const Preference& preference, const Ladders& ladders, Index grade, double epsilon, Budget& budget)
      : preference_(&preference),
        data_(&preference.data()),
        ladders_(&ladders),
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
    return minimal(requirements);
  }

  /// The quick rule of an item of the lower approximation.
  UnionRule fromCone(Index item) {
    std::vector<Requirement> requirements;
    for (Index attribute = 0; attribute < data_->attributeCount(); ++attribute) {
      const Index key = preference_->keys(attribute)[item];
      if (key != preference_->missingKey(attribute)) requirements.push_back({attribute, key});
    }
    return minimal(requirements);
  }

  [[nodiscard]] double accuracy(const UnionRule& rule) const {
    Count inside = 0;
    for (const Index item : rule.items) inside += outsideSet_.test(item) ? 0 : data_->counts()[item];
    return static_cast<double>(inside) / totalOf(*data_, rule.items);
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
  UnionRule minimal(std::span<const Requirement> requirements) {
    std::vector<Bitset> later(requirements.size() + 1, Bitset::full(data_->size()));
    std::vector<Bitset> own(requirements.size());
    for (std::size_t at = requirements.size(); at-- > 0;) {
      later[at] = own[at] = ladders_->reaching(requirements[at]);
      later[at] &= later[at + 1];
    }
    budget_->spend(requirements.size() * data_->size());
    UnionRule rule{{}, grade_, {}};
    Bitset items = later.back();
    for (std::size_t at = 0; at < requirements.size(); ++at) {
      Bitset& wrong = later[at + 1];
      wrong &= items;
      wrong &= outsideSet_;
      if (data_->total(wrong) <= tolerance_) continue;
      std::vector<Requirement>& kept = rule.requirements;
      kept.push_back(requirements[at]);
      for (std::size_t place = kept.size() - 1;
           place > 0 && kept[place - 1].attribute > kept[place].attribute; --place)
        std::swap(kept[place - 1], kept[place]);
      items &= own[at];
    }
    rule.items = items.members();
    return rule;
  }

  const Preference* preference_;
  const Dataset* data_;
  const Ladders* ladders_;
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

/// Takes all items from each rule, latest first, whose `wanted` items the other rules all cover.
void emptyRedundant(std::span<UnionRule> rules, const Bitset& wanted, Index itemCount) {
  Indices covers(itemCount);
  for (const UnionRule& rule : rules) {
    for (const Index item : rule.items) ++covers[item];
  }
  for (std::size_t at = rules.size(); at-- > 0;) {
    Indices& items = rules[at].items;
    if (std::ranges::any_of(items, [&](Index item) { return covers[item] == 1 && wanted.test(item); }))
      continue;
    for (const Index item : items) --covers[item];
    items.clear();
  }
}

/// The items from the strongest to the weakest, whose cone is likely to be the widest.
Indices strongestFirst(const Preference& preference) {
  std::vector<double> weakness(preference.data().size());
  for (Index attribute = 0; attribute < preference.data().attributeCount(); ++attribute) {
    if (!preference.directed(attribute)) continue;
    const double missing = preference.missingKey(attribute);
    for (Index item = 0; item < weakness.size(); ++item)
      weakness[item] -= preference.keys(attribute)[item] / (missing + 1);
  }
  return stableOrder(weakness.size(), [&](Index a, Index b) { return weakness[a] < weakness[b]; });
}

}  // namespace

Count totalOf(const Dataset& data, const Indices& items) {
  Count total = 0;
  for (const Index item : items) total += data.counts()[item];
  return total;
}

std::vector<UnionRule> coverUnions(const Preference& preference, const Tolerances& tolerances, Budget& budget,
                                   Progress progress) {
  const Dataset& data = preference.data();
  const Index parts = preference.gradeCount();
  std::vector<Bitset> lower = lowerApproximations(preference, tolerances.epsilon, progress.part(0, parts));
  const Ladders ladders(preference);
  std::vector<UnionRule> all;
  Bitset covered(data.size());
  for (Index grade = preference.gradeCount() - 1; grade > 0; --grade) {
    Bitset& wanted = lower[grade];
    wanted -= covered;
    Grower grower(preference, ladders, grade, tolerances.epsilon, budget);
    std::vector<UnionRule> rules;
    Bitset uncovered = wanted;
    Indices seeds;
    const auto nextSeed = [&] {
      if (seeds.empty()) seeds = strongestFirst(preference);
      while (!uncovered.test(seeds.back())) seeds.pop_back();
      return seeds.back();
    };
    for (Index misses = 0; misses < kMaxMisses && !uncovered.none();) {
      UnionRule rule = budget.exhausted() ? grower.fromCone(nextSeed()) : grower.grow(uncovered);
      Count added = 0;
      for (const Index item : rule.items) {
        if (uncovered.test(item)) added += data.counts()[item];
        uncovered.reset(item);
      }
      const bool kept =
          added >= tolerances.minSupport && (!tolerances.pruned || grower.accuracy(rule) >= kMinAccuracy);
      misses = kept ? 0 : misses + 1;
      if (kept) rules.push_back(std::move(rule));
      progress.part(parts - grade, parts).report(wanted.count() - uncovered.count(), wanted.count());
    }
    emptyRedundant(rules, wanted, data.size());
    for (UnionRule& rule : rules) {
      for (const Index item : rule.items) covered.set(item);
      if (!rule.items.empty()) all.push_back(std::move(rule));
    }
  }
  return all;
}

}  // namespace roughcut
