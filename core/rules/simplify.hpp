#pragma once

#include <vector>

#include "core/rules/target.hpp"

namespace roughcut {

/// Makes accurate rules minimal. It owns scratch space, so keep one for many rules.
class Simplifier {
 public:
  explicit Simplifier(const Target& target);

  /// Drops literals, trying them in the order given, and then widens thresholds and concepts, for as long as
  /// the rule reaches minAccuracy. Returns the steps of work that it took.
  std::size_t simplify(Indices& ids);

 private:
  /// One pass over the literals; true if it changed any.
  bool pass(Indices& ids, bool widen);
  /// Whether `others_`, cut down to `literal` unless that is kNone, reaches minAccuracy.
  [[nodiscard]] bool accurateWith(Index literal) const;

  const Target& target_;
  /// What the literals after each place match, what those before the current one match, and what both do.
  std::vector<Bitset> later_;
  Bitset earlier_;
  Bitset others_;
  mutable Bitset scratch_;
  mutable std::size_t steps_ = 0;
};

}  // namespace roughcut
