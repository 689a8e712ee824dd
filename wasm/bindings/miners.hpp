#pragma once

#include <algorithm>
#include <list>

#include "core/levels/miner.hpp"
#include "core/strongest/strongest.hpp"

namespace roughcut::bindings {

/// A handle's literals, and what it has learned under the last few settings.
class Miners {
 public:
  explicit Miners(const Dataset& data) : literals_(data) {}

  [[nodiscard]] const Literals& literals() const { return literals_; }

  /// Its rules may have less support than was asked for, so that one miner serves a whole slider: sift them.
  Miner& under(const RuleSettings& asked) {
    const RuleSettings settings = broadestSettings(literals_.data(), asked);
    constexpr std::size_t kMostKept = 6;
    const auto found = std::ranges::find(recent_, settings, &Miner::settings);
    if (found == recent_.end())
      recent_.emplace_front(literals_, settings);
    else
      recent_.splice(recent_.begin(), recent_, found);
    if (recent_.size() > kMostKept) recent_.pop_back();
    return recent_.front();
  }

 private:
  Literals literals_;
  std::list<Miner> recent_;
};

}  // namespace roughcut::bindings
