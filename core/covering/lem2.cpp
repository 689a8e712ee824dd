// LEM2 (Grzymala-Busse, 1992). The goal is the positives that no rule covers yet. A rule grows by the literal
// that keeps most of the goal, until it matches no negative; it is then made minimal, and its items leave the
// goal. At the end, rules whose items the others cover are dropped.

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "core/covering/complex.hpp"
#include "core/covering/covering.hpp"
#include "core/rules/literal_counter.hpp"
#include "core/rules/simplify.hpp"

namespace roughcut {
namespace {

constexpr std::size_t kStepsPerHeapMove = 40;
/// The heap is made anew from the goal's own literals once that leaves no more than one part in this many.
constexpr std::size_t kShrinkage = 8;

/// A chain's weakest literal that is still of use, ordered as LEM2 prefers: most of the goal, then fewest
/// items in all, then the earliest.
struct Candidate {
  /// No less than the count of the goal's items that meet it.
  Count relevance;
  /// 0 while a stronger literal of the chain may be as relevant.
  Count size;
  Index id;

  bool operator==(const Candidate&) const = default;
  bool operator<(const Candidate& other) const {
    return std::tie(relevance, other.size, other.id) < std::tie(other.relevance, size, id);
  }
};

bool allMeet(const ItemSet& items, const Bitset& literal) {
  return std::ranges::all_of(items.parts(), [words = literal.words()](const ItemSet::Part& part) {
    return (part.bits & ~words[part.word]) == 0;
  });
}

/// Grows LEM2's complexes. Relevance only falls as the goal shrinks, within a rule and from one to the next,
/// so the candidates wait in a heap under their last counts, and only the top one is counted again.
class Lem2 {
 public:
  Lem2(const Target& target, RuleCover& cover) : target_(target), cover_(cover), root_(target) {
    root_.goal = ItemSet(cover.goal(), target.data.counts());
    const Indices ids = firstIndices(target.literals.size());
    const ItemSet all(Bitset::full(target.data.size()), target.data.counts());
    LiteralCounter counter(target.literals);
    const auto sizes = counter.count(all, ids);
    sizes_.assign(sizes.begin(), sizes.end());
    const auto relevances = counter.count(root_.goal, ids);
    for (const Chain& chain : target.literals.chains()) {
      if (relevances[chain.weakest] > 0)
        first_.push_back(candidate(chain.weakest, relevances[chain.weakest]));
    }
    std::make_heap(first_.begin(), first_.end());
  }

  /// An accurate complex that matches some of the goal.
  Indices grow() {
    root_.goal.assignBoth(root_.goal, cover_.goal());
    if (root_.accurate(target_.settings)) return {};
    cover_.spend(complex_.specialise(root_, target_.literals, best(first_, root_)) + first_.size());
    later_ = first_;
    while (!complex_.accurate(target_.settings)) {
      if (std::uint64_t{complex_.goal.weight()} * target_.data.attributeCount() * kShrinkage < later_.size())
        relist();
      cover_.spend(complex_.specialise(complex_, target_.literals, best(later_, complex_)));
    }
    return complex_.ids;
  }

 private:
  [[nodiscard]] bool endsChain(Index id) const { return id == target_.literals.chainOf(id).strongest; }
  [[nodiscard]] Candidate candidate(Index id, Count relevance) const {
    return {relevance, endsChain(id) ? sizes_[id] : 0, id};
  }

  /// Spares the heap from turning down, one by one, the many values that a small goal lacks.
  void relist() {
    Bitset met(target_.literals.size());
    std::vector<Chain> chains;
    for (const ItemSet::Part& part : complex_.goal.parts()) {
      forEachBit(part.bits, part.word, [&](Index item) {
        target_.literals.chainsOf(item, chains);
        for (const Chain& chain : chains) met.set(chain.weakest);
      });
    }
    cover_.spend(later_.size());
    later_.clear();
    met.forEach(
        [&](Index id) { later_.push_back(candidate(id, std::min(sizes_[id], complex_.goal.weight()))); });
    std::make_heap(later_.begin(), later_.end());
  }

  Count relevanceOf(Index id, const Complex& complex) {
    cover_.spend(complex.goal.parts().size() + kStepsPerHeapMove);
    const Literal& literal = target_.literals[id];
    if (!isOneOfMany(target_.literals, id)) return complex.goal.weightIn(target_.literals.items(id));
    const auto codes = target_.data.codes(literal.attribute);
    Count relevance = 0;
    for (const ItemSet::Part& part : complex.goal.parts()) {
      cover_.spend(std::popcount(part.bits));
      forEachBit(part.bits, part.word,
                 [&](Index item) { relevance += codes[item] == literal.value ? Count{1} << part.shift : 0; });
    }
    return relevance;
  }

  /// What takes the place of a candidate when it is looked at again: itself if it stands, and nothing
  /// relevant if its chain is used up.
  Candidate revised(Candidate known, const Complex& complex) {
    if (!implies(target_.literals, complex.ids, known.id)) {
      const Count relevance = relevanceOf(known.id, complex);
      if (relevance < known.relevance) return candidate(known.id, relevance);
      if (known.size == 0) {
        while (!endsChain(known.id) && relevanceOf(known.id + 1, complex) == relevance) ++known.id;
        return {relevance, sizes_[known.id], known.id};
      }
      if (!allMeet(complex.outside, target_.literals.items(known.id))) return known;
      cover_.spend(complex.outside.parts().size());
    }
    return endsChain(known.id) ? Candidate{} : candidate(known.id + 1, known.relevance);
  }

  /// The best literal of those that keep out a negative. A coverable goal always leaves one.
  Index best(std::vector<Candidate>& heap, const Complex& complex) {
    for (;;) {
      const Candidate top = revised(heap.front(), complex);
      if (top == heap.front()) return top.id;
      std::pop_heap(heap.begin(), heap.end());
      heap.back() = top;
      if (top.relevance == 0)
        heap.pop_back();
      else
        std::push_heap(heap.begin(), heap.end());
    }
  }

  const Target& target_;
  RuleCover& cover_;
  Complex root_;
  Complex complex_;
  /// The count of all the items that meet each literal.
  std::vector<Count> sizes_;
  /// Candidates for a rule's first condition, and for its others.
  std::vector<Candidate> first_;
  std::vector<Candidate> later_;
};

}  // namespace

ConceptRules learnLem2(const Target& target, Progress progress) {
  // Possible rules are the certain rules of the upper approximation.
  const Target approximation = target.settings.possible
                                   ? Target(target.literals, {}, target.literals.upper(target.positives))
                                   : target;
  RuleCover cover(target, coverable(approximation), progress);
  Lem2 lem2(approximation, cover);
  Simplifier simplifier(approximation);
  while (cover.continues()) {
    Indices ids = lem2.grow();
    cover.spend(simplifier.simplify(ids));
    cover.add(std::move(ids));
  }
  cover.dropRedundant();
  return cover.finish(approximation);
}

}  // namespace roughcut
