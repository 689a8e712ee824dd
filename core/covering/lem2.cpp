#include <algorithm>
#include <tuple>
#include <utility>

#include "core/covering/complex.hpp"
#include "core/covering/covering.hpp"
#include "core/rules/simplify.hpp"

namespace roughcut {
namespace {

constexpr std::size_t kStepsPerHeapMove = 20;

/// A literal, ordered as LEM2 prefers: most of the goal, then fewest items in all, then the earliest.
struct Candidate {
  /// No less than the count of the goal's items that meet it.
  Count relevance;
  Count size;
  Index id;

  bool operator<(const Candidate& other) const {
    return std::tie(relevance, other.size, other.id) < std::tie(other.relevance, size, id);
  }
};

bool allMeet(const ItemSet& items, const Bitset& literal) {
  return std::ranges::all_of(items.parts(), [words = literal.words()](const ItemSet::Part& part) { return (part.bits & ~words[part.word]) == 0; });
}

/// Grows LEM2's complexes. Relevance only falls as the goal shrinks, within a rule and from one to the next, so
/// the candidates wait in a heap under their last counts, and only the top one is counted again.
class Lem2 {
 public:
  Lem2(const Target& target, RuleCover& cover) : target_(target), cover_(cover), root_(target) {
    root_.goal = ItemSet(cover.goal(), target.data.counts());
    const ItemSet all(Bitset::full(target.data.size()), target.data.counts());
    for (Index id = 0; id < target.literals.size(); ++id) {
      const Bitset& items = target.literals.items(id);
      const Count relevance = root_.goal.weightIn(items);
      if (relevance > 0) first_.push_back({relevance, all.weightIn(items), id});
      target.literals.trim();
    }
    std::make_heap(first_.begin(), first_.end());
  }

  /// An accurate complex that matches some of the goal.
  Indices grow() {
    root_.goal.assignBoth(root_.goal, cover_.goal());
    if (root_.accurate(target_.settings)) return {};
    cover_.spend(complex_.specialise(root_, target_.literals, best(first_, root_)) + first_.size());
    later_ = first_;
    while (!complex_.accurate(target_.settings))
      cover_.spend(complex_.specialise(complex_, target_.literals, best(later_, complex_)));
    return complex_.ids;
  }

 private:
  /// The best literal of those that keep out a negative. A coverable goal always leaves one.
  Index best(std::vector<Candidate>& heap, const Complex& complex) {
    for (;;) {
      const Bitset& items = target_.literals.items(heap.front().id);
      const Count relevance = allMeet(complex.outside, items) ? 0 : complex.goal.weightIn(items);
      cover_.spend(complex.goal.parts().size() + kStepsPerHeapMove);
      if (relevance == heap.front().relevance) return heap.front().id;
      std::pop_heap(heap.begin(), heap.end());
      heap.back().relevance = relevance;
      if (relevance == 0)
        heap.pop_back();
      else
        std::push_heap(heap.begin(), heap.end());
    }
  }

  const Target& target_;
  RuleCover& cover_;
  Complex root_;
  Complex complex_;
  /// Candidates for a rule's first condition, and for its others.
  std::vector<Candidate> first_;
  std::vector<Candidate> later_;
};

}  // namespace

ConceptRules learnLem2(const Target& target, Progress progress) {
  Target approximation = target;
  if (target.settings.possible) {
    approximation.positives = target.literals.upper(target.positives);
    approximation.negatives -= approximation.positives;
  }
  RuleCover cover(target, coverable(approximation), progress);
  Lem2 lem2(approximation, cover);
  Simplifier simplifier(approximation);
  while (cover.continues()) {
    Indices ids = lem2.grow();
    cover.spend(simplifier.simplify(ids));
    cover.add(std::move(ids));
  }
  cover.dropRedundant();
  return cover.finish();
}

}  // namespace roughcut
