#pragma once

// Rules by brute force: every subset of the conditions that a row meets, measured row by row.

#include <optional>
#include <set>
#include <vector>

#include "core/rules/target.hpp"

namespace roughcut::testing {

class PlainRules {
 public:
  /// Takes only the list of conditions from `literals`.
  PlainRules(const Literals& literals, RuleSettings settings);

  [[nodiscard]] bool meets(Index row, const Indices& ids) const;
  [[nodiscard]] bool under(Index row, Index node) const {
    return table_.tree.isUnder(table_.decisions[row], node);
  }
  [[nodiscard]] MinedRule measure(const Indices& ids, Index node) const;
  /// Whether it reaches minAccuracy and beats the concept's share, and would not with a condition dropped or
  /// widened by one step.
  [[nodiscard]] bool minimal(const Indices& ids, Index node) const;

  /// A row's minimal rules with enough support, best first.
  [[nodiscard]] std::vector<MinedRule> valueReducts(Index row, Index node) const;
  [[nodiscard]] std::optional<MinedRule> best(Index row, Index node) const;
  /// The best rules of the rows under a concept.
  [[nodiscard]] std::set<Indices> rulesOf(Index node) const;

 private:
  [[nodiscard]] bool accurate(const Indices& ids, Index node) const;
  [[nodiscard]] bool better(const MinedRule& a, const MinedRule& b) const;

  const Literals& literals_;
  const Table& table_;
  RuleSettings settings_;
  /// For each literal and row.
  std::vector<std::vector<bool>> holds_;
};

std::set<Indices> conditionsOf(const std::vector<MinedRule>& rules);
/// The conditions of those rules that are for this concept.
std::set<Indices> conditionsOf(const Literals& literals, const std::vector<Rule>& rules, Index node);

}  // namespace roughcut::testing
