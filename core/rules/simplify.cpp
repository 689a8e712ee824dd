#include "core/rules/simplify.hpp"

#include <algorithm>
#include <utility>

namespace roughcut {

Simplifier::Simplifier(const Target& target) : target_(target) {}

std::size_t Simplifier::simplify(Indices& ids) {
  const Literals& literals = target_.literals;
  // In a certain rule, a change never frees a literal that was needed before. In another it can.
  const bool certain = target_.settings.minAccuracy >= 1;
  const auto widens = [&](Index id) { return !literals.weaker(id).empty(); };
  for (bool changed = true; changed; changed = changed && !certain) {
    changed = pass(ids, false);
    if (std::ranges::any_of(ids, widens) && pass(ids, true)) changed = true;
  }
  return std::exchange(steps_, 0);
}

bool Simplifier::pass(Indices& ids, bool widen) {
  const Literals& literals = target_.literals;
  const bool certain = target_.settings.minAccuracy >= 1;
  if (later_.size() < ids.size()) later_.resize(ids.size());
  // A certain rule is judged by its negatives alone.
  earlier_ = certain ? target_.negatives : Bitset::full(target_.data.size());
  for (std::size_t at = ids.size(); at-- > 0;) {
    later_[at] = at + 1 == ids.size() ? earlier_ : later_[at + 1];
    if (at + 1 < ids.size()) later_[at] &= literals.items(ids[at + 1]);
  }
  steps_ += 2 * ids.size() * earlier_.words().size();

  Indices kept;
  for (std::size_t at = 0; at < ids.size(); ++at) {
    others_ = earlier_;
    others_ &= later_[at];
    if (accurateWith(kNone)) continue;
    Index id = ids[at];
    while (widen) {
      const Indices& weaker = literals.weaker(id);
      const auto wider =
          std::ranges::find_if(weaker, [&](Index candidate) { return accurateWith(candidate); });
      if (wider == weaker.end()) break;
      id = *wider;
    }
    kept.push_back(id);
    earlier_ &= literals.items(id);
  }
  return std::exchange(ids, kept) != kept;
}

bool Simplifier::accurateWith(Index literal) const {
  const Bitset& limit = literal == kNone ? others_ : target_.literals.items(literal);
  steps_ += others_.words().size();
  if (target_.settings.minAccuracy >= 1) return !others_.intersects(limit);
  scratch_ = others_;
  scratch_ &= limit;
  const Count matched = target_.data.total(scratch_);
  scratch_ &= target_.positives;
  const Count inside = target_.data.total(scratch_);
  return target_.settings.accurate(inside, matched - inside);
}

}  // namespace roughcut
