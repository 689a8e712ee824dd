// The branch and bound of strongest.cpp. A rule's strength is its support times a factor of its attributes'
// weights. Support only falls as a rule grows, and factorBound() caps the factor, so an item's bar says how
// much support it needs. Invariant: a rule below a node can improve only on the bars of that node's
// contenders.

#include "core/strongest/search.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/base/sort.hpp"
#include "core/rules/literal_counter.hpp"

namespace roughcut {
namespace {

/// The steps charged for a node's bookkeeping.
constexpr std::size_t kNodeSteps = 60;
/// No rule is longer than this, which keeps the recursion within the stack.
constexpr Index kMaxDepth = 2000;

}  // namespace

RuleSearch::RuleSearch(const Target& target, RuleStandings& standings)
    : target_(target),
      literals_(target.literals),
      standings_(standings),
      certain_(target.settings.minAccuracy >= 1),
      chains_(literals_.chains()),
      nodes_(1) {
  stableSortBy(chains_,
               [&](const Chain& chain) { return -target.weightOf(literals_[chain.weakest].attribute); });
  rootFactor_ = factorBound(chains_);
  nodes_[0].positives = ItemSet(target.positives, target.data.counts());
  nodes_[0].negatives =
      certain_ ? ItemSet(target.negatives) : ItemSet(target.negatives, target.data.counts());
  LiteralCounter counter(literals_);
  const auto supports = counter.count(nodes_[0].positives, firstIndices(literals_.size()));
  supports_.assign(supports.begin(), supports.end());
}

void RuleSearch::run(const Indices& items, Count floor, Budget& budget) {
  floor_ = floor;
  budget_ = &budget;
  Node& root = nodes_[0];
  root.contenders.clear();
  for (const Index item : items) root.contenders.push_back({item, 0});
  root.open = chains_;
  std::erase_if(root.open, [&](const Chain& chain) { return supports_[chain.weakest] < floor; });
  // A column with very many values would fill the memory with item sets.
  if (root.open.size() * wordsFor(target_.data.size()) > Literals::kMaxWords) budget.spendAll();
  visit(0);
}

Count RuleSearch::neededSupport(Index item) const { return need(item, rootFactor_, 0); }

double RuleSearch::factorBound(const std::vector<Chain>& open) const {
  double sum = 0;
  Index attributes = 0;
  const auto used = [&](Index attribute, std::size_t before) {
    return std::any_of(rule_.begin(), rule_.begin() + static_cast<std::ptrdiff_t>(before),
                       [&](Index id) { return literals_[id].attribute == attribute; });
  };
  for (std::size_t at = 0; at < rule_.size(); ++at) {
    if (used(literals_[rule_[at]].attribute, at)) continue;
    sum += target_.weightOf(literals_[rule_[at]].attribute);
    ++attributes;
  }
  const bool mean = target_.settings.index == StrengthIndex::mean;
  Index last = kNone;
  for (const Chain& chain : open) {
    const Index attribute = literals_[chain.strongest].attribute;
    const double weight = target_.weightOf(attribute);
    if (mean && attributes > 0 && weight * attributes <= sum) break;
    if (std::exchange(last, attribute) == attribute || used(attribute, rule_.size())) continue;
    sum += weight;
    ++attributes;
  }
  return mean && attributes > 0 ? sum / attributes : sum;
}

/// The least support with which a rule of this factor and length could take the item's bar; kNone if none
/// can.
Count RuleSearch::need(Index item, double factor, Index length) const {
  const Bar& bar = standings_.bar(item);
  if (bar.length == kNone) return 0;
  if (target_.settings.candidates == Candidates::shortest && length != bar.length)
    return length < bar.length ? 0 : kNone;
  // A rule that is no longer than the holder may win a tie; a longer one must be stronger.
  const double strength = bar.strength + (length <= bar.length ? -2 : 0.5) * kStrengthTolerance;
  if (strength <= 0) return 0;
  const double support = std::ceil(strength / factor * (1 - 1e-15));
  return support < kNone ? static_cast<Count>(support) : kNone;
}

/// Drops the items that need more support than the node has. False when none is left.
bool RuleSearch::keepContenders(Node& node) {
  const double factor = factorBound(node.open);
  // Tightening a threshold is the one step that does not lengthen a rule.
  const bool tightens = std::ranges::any_of(rule_, [&](Index id) { return literals_[id].isThreshold(); });
  const auto length = static_cast<Index>(rule_.size() + (tightens ? 0 : 1));
  budget_->spend(kNodeSteps + 3 * node.contenders.size());
  std::erase_if(node.contenders, [&](Contender& contender) {
    contender.need = std::max(floor_, need(contender.item, factor, length));
    return contender.need > node.positives.weight();
  });
  return !node.contenders.empty();
}

/// Closes the literals that no contender meets with the support that it needs.
void RuleSearch::narrow(Node& node) {
  std::size_t steps = 0;
  const auto useful = [&](Index id) {
    const Bitset& items = literals_.items(id);
    Count support = kNone;
    for (const Contender& contender : node.contenders) {
      ++steps;
      if (!items.test(contender.item)) continue;
      if (support == kNone) {
        support = node.positives.weightIn(items);
        steps += node.positives.parts().size();
        if (support < floor_) return false;
      }
      if (support >= contender.need) return true;
    }
    return false;
  };
  std::erase_if(node.open, [&](Chain& chain) {
    budget_->spend(std::exchange(steps, 0));
    if (chain.weakest > chain.strongest || budget_->exhausted()) return true;
    if (useful(chain.strongest)) return false;
    // The useful literals are the weaker ones. Gallop down from the strongest, since few are closed at a
    // time.
    Index from = chain.weakest;
    for (Index to = chain.strongest, stride = 1; from < to; stride *= 2) {
      const Index middle = std::max(from + (to - from) / 2, to - std::min(to, stride));
      if (useful(middle))
        from = middle + 1;
      else
        to = middle;
    }
    chain.strongest = from - 1;
    return from == chain.weakest;
  });
  budget_->spend(steps + 4 * node.open.size());
}

Index RuleSearch::counterExample(const Node& node) {
  sets_.clear();
  for (const Chain& chain : node.open) sets_.push_back(literals_.items(chain.strongest).words().data());
  Index best = kNone;
  Index fewest = kNone;
  // The negatives that no open literal excludes, and that every rule further down will match.
  Count stuck = 0;
  for (const ItemSet::Part& part : node.negatives.parts()) {
    budget_->spend(2 * sets_.size());
    // For all 64 items at once, a binary counter of the literals that exclude each; the top bit saturates.
    std::array<Word, 5> digits{};
    for (const Word* set : sets_) {
      Word carry = ~set[part.word];
      for (std::size_t digit = 0; digit < 4; ++digit)
        carry &= std::exchange(digits[digit], digits[digit] ^ carry);
      digits[4] |= carry;
    }
    Word least = part.bits & (digits[0] | digits[1] | digits[2] | digits[3] | digits[4]);
    stuck += part.weightOf(part.bits & ~least);
    if (!target_.settings.accurate(node.positives.weight(), stuck)) return kNone;
    if (least == 0) continue;
    // Narrows `least` to the items with the smallest counter, from the top digit down.
    Index count = 0;
    for (std::size_t digit = digits.size(); digit-- > 0;) {
      const Word without = least & ~digits[digit];
      count = 2 * count + (without == 0 ? 1 : 0);
      least = without == 0 ? least : without;
    }
    if (count >= fewest) continue;
    fewest = count;
    best = part.word * kWordBits + static_cast<Index>(std::countr_zero(least));
    if (fewest == 1 && certain_) break;
  }
  return best;
}

void RuleSearch::visit(Index depth) {
  Node& node = nodes_[depth];
  if (target_.settings.accurate(node.positives.weight(), node.negatives.weight()))
    budget_->spend(standings_.offer(rule_));
  if (depth == kMaxDepth) budget_->spendAll();
  // After a negative's branches, an uncertain rule may still go on by tolerating it.
  do {
    if (node.negatives.empty() || budget_->exhausted() || !keepContenders(node)) return;
    narrow(node);
    const Index negative = counterExample(node);
    if (negative == kNone) return;
    branchOn(negative, depth);
  } while (!certain_);
}

void RuleSearch::branchOn(Index negative, Index depth) {
  if (nodes_.size() == depth + 1) nodes_.emplace_back();
  Node& node = nodes_[depth];
  Node& child = nodes_[depth + 1];
  node.branches.clear();
  for (Index at = 0; at < node.open.size(); ++at) {
    // A chain's branch is its weakest literal that excludes the negative.
    auto [from, to] = node.open[at];
    if (literals_.items(to).test(negative)) continue;
    while (from < to) {
      const Index middle = from + (to - from) / 2;
      if (literals_.items(middle).test(negative))
        from = middle + 1;
      else
        to = middle;
    }
    node.branches.push_back({at, to, node.positives.weightIn(literals_.items(to))});
  }
  // The widest literal goes last, when all the others are barred from its large subtree.
  std::ranges::sort(node.branches, {},
                    [](const Branch& branch) { return std::pair(branch.support, branch.literal); });

  for (const Branch& branch : node.branches) {
    if (budget_->exhausted()) return;
    const Bitset& items = literals_.items(branch.literal);
    child.contenders.clear();
    for (const Contender& contender : node.contenders) {
      if (contender.need <= branch.support && items.test(contender.item))
        child.contenders.push_back(contender);
    }
    child.positives.assignBoth(node.positives, items);
    child.negatives.assignBoth(node.negatives, items);
    child.open = node.open;
    child.open[branch.chain].weakest = branch.literal + 1;
    budget_->spend(3 * node.positives.parts().size() + 2 * node.negatives.parts().size() +
                   node.contenders.size() + node.open.size());

    // A tighter threshold takes the place of the looser one.
    const Chain* chain = &literals_.chainOf(branch.literal);
    const auto place = static_cast<std::size_t>(
        std::ranges::find_if(rule_, [&](Index id) { return &literals_.chainOf(id) == chain; }) -
        rule_.begin());
    if (place < rule_.size()) {
      const Index replaced = std::exchange(rule_[place], branch.literal);
      visit(depth + 1);
      rule_[place] = replaced;
    } else {
      rule_.push_back(branch.literal);
      visit(depth + 1);
      rule_.pop_back();
    }
    // Later branches may not use this literal, nor a stronger one.
    Chain& open = node.open[branch.chain];
    if (branch.literal == open.weakest)
      open.weakest = open.strongest + 1;
    else
      open.strongest = branch.literal - 1;
  }
}

}  // namespace roughcut
