// AQ (Michalski, 1969). A positive that is not yet covered is the seed, and its star is a set of complexes
// (conjunctions) that all match it. For one negative after another, each complex that still matches the
// negative is replaced by its extensions that do not, and the star is trimmed to the best few. The best
// accurate one is a rule.

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "core/base/random.hpp"
#include "core/covering/complex.hpp"
#include "core/covering/covering.hpp"
#include "core/rules/simplify.hpp"

namespace roughcut {
namespace {

/// The negative to exclude next is the nearest to the seed of this many.
constexpr std::size_t kNegativesCompared = 8;
constexpr std::size_t kStepsPerProposal = 20;

/// A complex of the star, as it is or with one more literal.
struct Proposal {
  Count goal;
  Index length;
  Index parent;
  Index added;

  /// AQ's preference: the most of the goal, then the fewest conditions.
  [[nodiscard]] bool beats(const Proposal& other) const {
    return std::tie(other.goal, length, parent, added) <
           std::tie(goal, other.length, other.parent, other.added);
  }
};

/// Builds stars: the best few of the most general accurate complexes that match a seed.
class Aq {
 public:
  Aq(const Target& target, RuleCover& cover)
      : target_(target), literals_(target.literals), cover_(cover), root_(target) {
    root_.goal = ItemSet(cover.goal(), target.data.counts());
  }

  /// Best first. The seed must be coverable.
  std::span<const Complex> starOf(Index seed) {
    root_.goal.assignBoth(root_.goal, cover_.goal());
    literals_.chainsOf(seed, seedChains_);
    const Index width = cover_.beam();
    if (star_.empty()) star_.emplace_back();
    star_.front() = root_;
    size_ = 1;
    for (Index at = 0; at < size_;) {
      if (star_[at].accurate(target_.settings)) {
        ++at;
        continue;
      }
      exclude(nearestNegative(star_[at].outside), width);
      at = 0;
    }
    return std::span(star_).first(size_);
  }

 private:
  [[nodiscard]] bool meets(Index item, Index id) const { return literals_.items(id).test(item); }

  /// The weakest literal of the seed's chain that the item fails, or one past the chain if there is none.
  [[nodiscard]] Index firstFailed(const Chain& chain, Index item) const {
    if (meets(item, chain.strongest)) return chain.strongest + 1;
    Index low = chain.weakest;
    for (Index high = chain.strongest; low < high;) {
      const Index middle = (low + high) / 2;
      if (meets(item, middle))
        low = middle + 1;
      else
        high = middle;
    }
    return low;
  }

  /// How many of the seed's literals an item fails.
  Index distance(Index item) {
    Index failed = 0;
    for (const Chain& chain : seedChains_) failed += chain.strongest + 1 - firstFailed(chain, item);
    cover_.spend(4 * seedChains_.size());
    return failed;
  }

  /// A near negative leaves few ways to exclude it, and excluding it takes many further ones along. A twin of
  /// the seed cannot be excluded, but a complex that matches no other negative is accurate.
  Index nearestNegative(const ItemSet& negatives) {
    const auto parts = negatives.parts();
    const std::size_t tries = std::min(parts.size(), kNegativesCompared);
    Index nearest = kNone;
    Index least = kNone;
    const auto compare = [&](Index item) {
      const Index failed = distance(item);
      if (failed == 0 || failed >= least) return;
      least = failed;
      nearest = item;
    };
    for (std::size_t at = 0; at < tries; ++at) {
      const ItemSet::Part& part = parts[at * (parts.size() / tries)];
      compare(part.word * kWordBits + std::countr_zero(part.bits));
    }
    for (auto part = parts.begin(); nearest == kNone; ++part) forEachBit(part->bits, part->word, compare);
    return nearest;
  }

  /// Replaces each inaccurate complex that matches the negative by its most general specialisations that do
  /// not, and keeps the best `width` that no other one contains.
  void exclude(Index negative, Index width) {
    against_.clear();
    for (const Chain& chain : seedChains_) {
      const Index id = firstFailed(chain, negative);
      const auto holds = [&](Index wider) { return meets(negative, wider); };
      if (id <= chain.strongest && std::ranges::all_of(literals_.weaker(id), holds)) against_.push_back(id);
    }
    proposals_.clear();
    for (Index parent = 0; parent < size_; ++parent) {
      const Complex& complex = star_[parent];
      const auto length = static_cast<Index>(complex.ids.size());
      const auto holds = [&](Index id) { return meets(negative, id); };
      if (complex.accurate(target_.settings) || !std::ranges::all_of(complex.ids, holds)) {
        proposals_.push_back({complex.goal.weight(), length, parent, kNone});
        continue;
      }
      for (const Index id : against_)
        proposals_.push_back({complex.goal.weightIn(literals_.items(id)), length + 1, parent, id});
      cover_.spend(against_.size() * (complex.goal.parts().size() + kStepsPerProposal));
    }
    const auto worse = [](const Proposal& a, const Proposal& b) { return b.beats(a); };
    std::make_heap(proposals_.begin(), proposals_.end(), worse);
    size_ = 0;
    for (; size_ < width && !proposals_.empty(); proposals_.pop_back()) {
      std::pop_heap(proposals_.begin(), proposals_.end(), worse);
      keep(proposals_.back());
    }
    std::swap(star_, next_);
  }

  void keep(const Proposal& proposal) {
    Complex& parent = star_[proposal.parent];
    ids_ = parent.ids;
    if (proposal.added != kNone) conjoin(literals_, ids_, proposal.added);
    const auto implied = [&](Index id) { return implies(literals_, ids_, id); };
    const auto contains = [&](const Complex& kept) { return std::ranges::all_of(kept.ids, implied); };
    if (std::ranges::any_of(std::span(next_).first(size_), contains)) return;
    if (next_.size() == size_) next_.emplace_back();
    if (proposal.added == kNone)
      std::swap(next_[size_++], parent);
    else
      cover_.spend(next_[size_++].specialise(parent, literals_, proposal.added));
  }

  const Target& target_;
  const Literals& literals_;
  RuleCover& cover_;
  Complex root_;
  std::vector<Chain> seedChains_;
  /// The first `size_` make up the star. The others, and `next_`, only keep their memory for reuse.
  std::vector<Complex> star_;
  std::vector<Complex> next_;
  Index size_ = 0;
  Indices against_;
  Indices ids_;
  std::vector<Proposal> proposals_;
};

}  // namespace

ConceptRules learnAq(const Target& target, Progress progress) {
  RuleCover cover(target, coverable(target), progress, target.settings.timesCovered);
  Aq aq(target, cover);
  Simplifier simplifier(target);
  Indices seeds = cover.goal().members();
  Random(1).shuffle(seeds);
  for (const Index seed : seeds) {
    if (!cover.goal().test(seed)) continue;
    if (!cover.continues()) break;
    for (const Complex& complex : aq.starOf(seed)) {
      Indices ids = complex.ids;
      cover.spend(simplifier.simplify(ids));
      std::ranges::sort(ids);
      if (!cover.has(ids)) cover.add(std::move(ids));
      if (!cover.goal().test(seed)) break;
    }
    cover.giveUp(seed);
  }
  cover.dropRedundant();
  return cover.finish(target);
}

}  // namespace roughcut
