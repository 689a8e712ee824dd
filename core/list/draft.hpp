#pragma once

#include <vector>

#include "core/base/work.hpp"
#include "core/list/row_sets.hpp"

namespace roughcut::list {

/// A rule during the search. It has no decision of its own: it gives the commonest label of the rows that it
/// takes.
struct DraftRule {
  /// Ids in the vocabulary.
  Indices conditions;
  /// The rows that meet all conditions.
  Bitset matched;
  /// The nats that its conditions cost.
  double nats = 0;
  /// The concept of a pinned rule, which the search may not change.
  Index pinnedDecision = kNone;

  [[nodiscard]] bool pinned() const { return pinnedDecision != kNone; }
};

/// A list and its description length, which the search makes small: the nats that it takes to name the
/// conditions, and then to send the labels of each rule's rows by a Dirichlet-multinomial code, plus a fine
/// for each wrong answer. The last rule, which has no condition, is implied.
class Draft {
 public:
  /// What happens at one place in the list.
  struct Stage {
    /// The rows that no earlier rule takes, and the nats spent before it.
    Bitset reaching;
    double natsBefore = 0;
  };

  /// The rules of a list that is only considered, without copies of them.
  using Order = std::vector<const DraftRule*>;

  /// Only the rows `among` count. `brevity` is what a nat of conditions weighs against a nat of labels. The
  /// rules may come from other rows.
  Draft(RowSets& rows, const Bitset& among, double brevity, std::vector<DraftRule> rules);

  [[nodiscard]] RowSets& rows() const { return *rows_; }
  [[nodiscard]] const std::vector<DraftRule>& rules() const { return rules_; }
  [[nodiscard]] Index size() const { return static_cast<Index>(rules_.size()); }
  /// stage(size()) is the last rule's.
  [[nodiscard]] const Stage& stage(Index place) const { return stages_[place]; }
  [[nodiscard]] double nats() const { return nats_; }
  /// The rows that the list decides wrongly.
  [[nodiscard]] const Bitset& wrong() const { return wrong_; }
  [[nodiscard]] double brevity() const { return brevity_; }

  /// Sets a rule's rows and nats from its conditions.
  void refresh(DraftRule& rule) const;
  void listInto(Order& order) const;
  /// The length of a list that agrees with this one before place `from`. It stops early on passing `limit`.
  double natsOf(const Order& order, Index from, double limit, Budget& budget);
  void adopt(std::vector<DraftRule> rules, Index from = 0);

 private:
  struct Taken {
    double nats;
    /// The group with most of the rows.
    Index commonest;
  };

  /// Takes a rule's rows out of left_, and prices their labels.
  Taken take(const DraftRule& rule);
  [[nodiscard]] bool isRight(const DraftRule& rule, Index commonest, Index group) const;

  RowSets* rows_;
  std::vector<DraftRule> rules_;
  DraftRule otherwise_;
  std::vector<Stage> stages_;
  double nats_ = 0;
  Bitset wrong_;
  Bitset left_;
  double brevity_;
  /// The logarithms of the rising factorials of a group's prior count, and of all groups' together.
  std::vector<double> labelTerms_;
  std::vector<double> totalTerms_;
};

}  // namespace roughcut::list
