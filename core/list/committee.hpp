#pragma once

#include <utility>
#include <vector>

#include "core/list/draft.hpp"

namespace roughcut::list {

/// Several lists, each searched on a random part of the rows, whose vote labels rows that the table does not
/// have.
///
/// One list learned from a small, noisy table owes much to chance, and the vote of many owes less. Learning
/// the final list from the table and from blended rows that the vote labels keeps part of that gain
/// (Domingos, "Knowledge Acquisition from Examples via Multiple Models", 1997).
class Committee {
 public:
  /// Both must outlive it.
  Committee(const Dataset& data, const Vocabulary& vocabulary) : data_(data), vocabulary_(vocabulary) {}

  /// Takes in a list that was searched on a part of the rows. All lists have the same rows, which are items.
  void add(const Draft& draft);

  /// Gives each blend the label with the greatest share of the vote. `labels` has one for each class.
  void label(std::vector<Row>& blends, const Indices& labels) const;

  /// How the vote does on each row when only the lists that did not see it take part: an out-of-bag estimate.
  struct Showing {
    /// 1 if there are no lists.
    double accuracy;
    /// Whether its Brier score beats that of the table's own shares.
    bool skilled;
  };
  [[nodiscard]] Showing onUnseenRows(const Indices& labels) const;

 private:
  struct Voter {
    Indices conditions;
    /// The classes of the rule's rows, each with its share of them.
    std::vector<std::pair<Index, double>> shares;
  };

  struct Member {
    std::vector<Voter> rules;
    Bitset seen;
  };

  /// The votes for each concept. Lists that saw the row at `bit`, if one is given, abstain.
  [[nodiscard]] std::vector<double> vote(const Row& row, const Indices& labels, Index bit = kNone) const;

  const Dataset& data_;
  const Vocabulary& vocabulary_;
  std::vector<Member> members_;
  /// The rows, each with its bit.
  std::vector<std::pair<Index, Row>> rows_;
};

}  // namespace roughcut::list
