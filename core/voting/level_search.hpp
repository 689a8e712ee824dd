#pragma once

#include <map>
#include <optional>

#include "core/levels/walk.hpp"
#include "core/voting/cover.hpp"
#include "core/voting/miner.hpp"

namespace roughcut {

/// Gathers a miner's rules into rule sets: those of a fixed level, or of the cut that the level search
/// reaches. The sets share a sieve, and with it most of their work.
class LevelSearch {
 public:
  LevelSearch(Miner& miner, RuleSieve sieve, Progress progress = {});

  /// The rules of the concepts at one depth. See conceptsAt().
  RuleSet rulesAt(Index depth);
  std::vector<Step> steps(const Levels& levels);
  /// The cut that these steps reach, with its rules. A row that none of them covers takes its best rule at
  /// the nearest concept above that has one: these are the fallback rules.
  RuleSet rulesAfter(std::vector<Step> steps);

 private:
  const std::vector<MinedRule>& learned(Index node);
  const Cover& sifted(Index node);
  /// Why the sieve left a concept no rule.
  Shortfall shortfallOf(Index node);
  std::optional<Shortfall> judge(Index node, double minCoverage);
  Cover rulesAtCut(const Step& step);
  void addConcept(RuleSet& set, Index node, const Cover& cover, Bitset& covered);
  [[nodiscard]] RuleSet completed(RuleSet set, const Bitset& covered) const;

  Miner& miner_;
  Literals& literals_;
  const Dataset& data_;
  RuleSieve sieve_;
  Progress progress_;
  std::map<Index, Cover> sifted_;
  bool exact_ = true;
};

}  // namespace roughcut
