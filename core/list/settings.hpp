#pragma once

#include <vector>

#include "core/levels/walk.hpp"

namespace roughcut {

/// A rule that the caller wrote or edited.
struct WrittenRule {
  std::vector<Literal> conditions;
  /// A concept.
  Index decision = 0;
  bool pinned = false;

  bool operator==(const WrittenRule&) const = default;
};

struct ListSettings {
  static constexpr const char* kName = "ListSettings";

  Levels levels;
  /// The most rules that a learned list has, the last included. Pinned rules stay even so.
  Index maxRules = kNone;
  /// If there are any, they are the list, and nothing is learned.
  std::vector<WrittenRule> rules;
  /// Keeps only the pinned ones of `rules`, in their order, and learns the rest around them. Those that lead
  /// `rules` go on leading.
  bool relearn = false;

  [[nodiscard]] bool learns() const { return rules.empty() || relearn; }
  bool operator==(const ListSettings&) const = default;
};

}  // namespace roughcut
