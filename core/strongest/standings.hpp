#pragma once

#include <vector>

#include "core/rules/simplify.hpp"
#include "core/rules/target.hpp"

namespace roughcut {

/// What a rule must reach to be of use to an item.
struct Bar {
  double strength = -1;
  /// kNone while any rule would do.
  Index length = kNone;
};

/// Takes the rules that a search finds, and tells it in return what is still worth finding.
class RuleStandings {
 public:
  explicit RuleStandings(const Target& target)
      : target_(target), bars_(target.data.size()), simplifier_(target) {}
  RuleStandings(const RuleStandings&) = delete;
  RuleStandings& operator=(const RuleStandings&) = delete;
  virtual ~RuleStandings() = default;

  [[nodiscard]] const Bar& bar(Index item) const { return bars_[item]; }
  /// Takes an accurate rule, made minimal first. Returns the steps of work that it took.
  std::size_t offer(Indices ids);

 protected:
  [[nodiscard]] const Target& target() const { return target_; }
  void raiseBar(Index item, const MinedRule& rule) {
    bars_[item] = {rule.strength, static_cast<Index>(rule.literals.size())};
  }

 private:
  virtual void take(MinedRule rule, const Bitset& covered) = 0;

  const Target& target_;
  std::vector<Bar> bars_;
  Simplifier simplifier_;
};

/// Keeps the best rule of every positive item.
class BestOfEach : public RuleStandings {
 public:
  explicit BestOfEach(const Target& target) : RuleStandings(target), best_(target.data.size(), kNone) {}

  /// The rules that are some item's best.
  [[nodiscard]] std::vector<MinedRule> winners() const;

 private:
  void take(MinedRule rule, const Bitset& covered) override;

  std::vector<MinedRule> rules_;
  Indices best_;
};

/// Keeps one item's best `limit` rules, best first.
class BestOfOne : public RuleStandings {
 public:
  BestOfOne(const Target& target, Index item, Index limit)
      : RuleStandings(target), item_(item), limit_(limit) {}

  [[nodiscard]] const std::vector<MinedRule>& rules() const { return rules_; }

 private:
  void take(MinedRule rule, const Bitset& covered) override;

  Index item_;
  Index limit_;
  std::vector<MinedRule> rules_;
};

}  // namespace roughcut
