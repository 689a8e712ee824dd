#pragma once

#include "core/dominance/preference.hpp"
#include "core/rough/reduct_search.hpp"

namespace roughcut {

/// The minimal sets of attributes that keep the quality of the dominance approximations. The preferences must
/// outlive it.
///
/// Cones only grow as attributes are dropped, so a set keeps the quality exactly when every consistent item
/// stays consistent. An item that does not gives a difference set: add attributes for as long as too many
/// rows of lower grades still dominate it, and one of the others is needed.
class CriteriaReducer final : public ReductFinder {
 public:
  CriteriaReducer(const Preferences& preferences, double epsilon, Progress progress = {});

  [[nodiscard]] Index attributeCount() const override { return preferences_->up.data().attributeCount(); }
  [[nodiscard]] const Indices& core() const override { return core_; }
  /// Adds the attribute that meets most of the missed difference sets, for as long as there are any, and then
  /// drops those that later ones have made needless.
  [[nodiscard]] Indices greedy(Progress /*progress*/ = {}) override { return greedy_; }
  [[nodiscard]] std::vector<Bitset> missedBy(std::span<const Index> chosen, std::size_t& steps) override;

 private:
  [[nodiscard]] std::vector<Bitset> check(const Indices& attributes, std::size_t& steps) const;
  [[nodiscard]] std::vector<Bitset> check(const Preference& preference, const Indices& attributes,
                                          Indices items, std::size_t& steps) const;

  const Preferences* preferences_;
  double epsilon_;
  /// The consistent items, and an even sample of them, which is enough to fail most sets.
  Indices consistent_;
  Indices sample_;
  Indices greedy_;
  Indices core_;
};

}  // namespace roughcut
