// Unordered CN2 (Clark and Boswell, 1991). Each rule comes from a beam search from general to specific, for
// the best Laplace estimate on the positives that are not yet covered and on all the negatives. A conjunction
// is dropped when even a version of it with no negative could not beat the best rule so far.

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "core/covering/covering.hpp"
#include "core/covering/rule_cover.hpp"
#include "core/covering/specialisations.hpp"
#include "core/rules/simplify.hpp"

namespace roughcut {
namespace {

constexpr std::size_t kStepsPerOption = 4;

/// A conjunction of the beam with one more literal.
struct Proposal {
  double quality = 0;
  const Specialisations* parent = nullptr;
  Index added = 0;
  Indices ids;
};

/// Searches from general to specific for the rule with the best Laplace estimate on the items left.
class Cn2 {
 public:
  Cn2(const Target& target, RuleCover& cover)
      : target_(target),
        cover_(cover),
        cache_(target, cover.goal()),
        classCount_(target.data.classCount()),
        prior_(static_cast<double>(target.total) / target.data.total()) {}

  /// None if the search meets no rule that the settings accept.
  std::optional<Indices> bestRule() {
    const Specialisations& root = cache_.restart(cover_.goal());
    if (root.outside.empty()) return Indices();
    best_.reset();
    bestQuality_ = 0;
    width_ = cover_.beam();
    for (propose(root); !proposals_.empty();) {
      std::vector<const Specialisations*> beam;
      beam.reserve(proposals_.size());
      for (const Proposal& next : proposals_)
        beam.push_back(&cache_.child(*next.parent, next.added, next.ids));
      proposals_.clear();
      for (const Specialisations* parent : beam) propose(*parent);
    }
    cover_.spend(cache_.takeSteps());
    return best_;
  }

  [[nodiscard]] bool isSignificant(const MinedRule& rule) const {
    return significance(rule.support, rule.support / rule.accuracy - rule.support) >=
           target_.settings.significance - kStrengthTolerance;
  }

 private:
  [[nodiscard]] double quality(double inside, double outside) const {
    return (inside + 1) / (inside + outside + classCount_);
  }

  /// The likelihood-ratio statistic.
  [[nodiscard]] double significance(double inside, double outside) const {
    const double matched = inside + outside;
    const auto term = [](double seen, double expected) {
      return seen > 0 ? seen * std::log(seen / expected) : 0;
    };
    return 2 * (term(inside, matched * prior_) + term(outside, matched * (1 - prior_)));
  }

  /// Beside meeting the settings, a rule must make the concept likelier than it is in the table.
  [[nodiscard]] bool accepts(Count inside, Count outside) const {
    const RuleSettings& settings = target_.settings;
    return inside >= settings.minSupport && settings.accurate(inside, outside) &&
           inside > prior_ * (inside + outside) &&
           (settings.significance <= 0 || significance(inside, outside) >= settings.significance);
  }

  [[nodiscard]] Indices idsWith(const Specialisations& parent, Index id) const {
    Indices ids = parent.ids;
    conjoin(target_.literals, ids, id);
    return ids;
  }

  /// Judges each option as a rule, and offers the beam the best of each chain that might yet beat the best
  /// rule. One a chain keeps neighbouring thresholds from filling the beam.
  void propose(const Specialisations& parent) {
    cover_.spend(parent.options.size() * kStepsPerOption);
    for (std::size_t at = 0; at < parent.options.size();) {
      const Index chainEnd = target_.literals.chainOf(parent.options[at]).strongest;
      double chainQuality = 0;
      Index chainBest = kNone;
      for (; at < parent.options.size() && parent.options[at] <= chainEnd; ++at) {
        const Count inside = parent.goalCounts[at];
        const Count outside = parent.outsideCounts[at];
        if (quality(inside, 0) <= bestQuality_) continue;
        const double value = quality(inside, outside);
        if (value > bestQuality_ && accepts(inside, outside)) {
          bestQuality_ = value;
          best_ = idsWith(parent, parent.options[at]);
        }
        if (outside == 0 || value <= chainQuality || !accepts(inside, 0)) continue;
        chainQuality = value;
        chainBest = parent.options[at];
      }
      if (chainBest != kNone) offer(chainQuality, parent, chainBest);
    }
  }

  void offer(double value, const Specialisations& parent, Index id) {
    if (proposals_.size() == width_ && value <= proposals_.back().quality) return;
    Indices ids = idsWith(parent, id);
    auto place = proposals_.begin();
    for (; place != proposals_.end() && place->quality >= value; ++place) {
      if (place->ids == ids) return;
    }
    proposals_.insert(place, {value, &parent, id, std::move(ids)});
    if (proposals_.size() > width_) proposals_.pop_back();
  }

  const Target& target_;
  RuleCover& cover_;
  SpecialisationCache cache_;
  double classCount_;
  /// The concept's share of the table.
  double prior_;
  Index width_ = 0;
  /// Best first.
  std::vector<Proposal> proposals_;
  std::optional<Indices> best_;
  double bestQuality_ = 0;
};

}  // namespace

ConceptRules learnCn2(const Target& target, Progress progress) {
  const bool certain = target.settings.minAccuracy >= 1;
  RuleCover cover(target, certain ? coverable(target) : target.positives, progress);
  Cn2 cn2(target, cover);
  // A rule is simplified as a certain rule against the negatives that it keeps out.
  Target keptOut(target.literals, {}, target.positives);
  Simplifier simplifier(keptOut);
  while (cover.continues()) {
    std::optional<Indices> ids = cn2.bestRule();
    if (!ids) break;
    keptOut.negatives = target.negatives;
    keptOut.negatives -= target.literals.matching(*ids);
    cover.spend(simplifier.simplify(*ids));
    cover.add(std::move(*ids));
  }
  ConceptRules learned = cover.finish(target);
  // The rules that finish a covering after its budget have not been tested yet.
  if (!learned.exact)
    std::erase_if(learned.rules, [&](const MinedRule& rule) { return !cn2.isSignificant(rule); });
  return learned;
}

}  // namespace roughcut
