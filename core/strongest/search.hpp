#pragma once

#include <deque>
#include <vector>

#include "core/base/work.hpp"
#include "core/rules/item_set.hpp"
#include "core/strongest/standings.hpp"

namespace roughcut {

/// Branch and bound over the minimal rules of many items at once.
///
/// A node is a partial rule. It picks a negative item that the rule still matches, and branches on each
/// literal that would exclude it; a literal that has had its branch is barred from the later ones, so no rule
/// is met twice. The node carries the items whose bar it might still reach, and ends when there are none.
class RuleSearch {
 public:
  RuleSearch(const Target& target, RuleStandings& standings);

  /// Offers the standings every rule of at least `floor` support that could be of use to one of `items`,
  /// unless the budget runs out first.
  void run(const Indices& items, Count floor, Budget& budget);

  /// The least support with which some rule could reach the item's bar.
  [[nodiscard]] Count neededSupport(Index item) const;

 private:
  /// An item in play, and the support that a rule below this node needs to be of use to it.
  struct Contender {
    Index item;
    Count need;
  };

  struct Branch {
    Index chain;
    Index literal;
    Count support;
  };

  struct Node {
    ItemSet positives;
    ItemSet negatives;
    std::vector<Contender> contenders;
    /// The literals that may still be added, heaviest attribute first.
    std::vector<Chain> open;
    std::vector<Branch> branches;
  };

  void visit(Index depth);
  /// The greatest weight factor of the strength of any rule that extends the current one with open literals.
  [[nodiscard]] double factorBound(const std::vector<Chain>& open) const;
  [[nodiscard]] Count need(Index item, double factor, Index length) const;
  bool keepContenders(Node& node);
  void narrow(Node& node);
  /// The negative that the fewest open literals exclude, or kNone if no accurate rule lies further down.
  Index counterExample(const Node& node);
  void branchOn(Index negative, Index depth);

  const Target& target_;
  const Literals& literals_;
  RuleStandings& standings_;
  bool certain_;
  std::vector<Chain> chains_;
  /// Each literal's support by itself.
  std::vector<Count> supports_;
  double rootFactor_ = 0;
  Count floor_ = 1;
  Budget* budget_ = nullptr;
  std::deque<Node> nodes_;
  Indices rule_;
  std::vector<const Word*> sets_;
};

}  // namespace roughcut
