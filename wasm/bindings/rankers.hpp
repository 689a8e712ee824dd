#pragma once

#include "core/ranking/tuning.hpp"
#include "wasm/bindings/expose.hpp"
#include "wasm/bindings/handle.hpp"

namespace roughcut::bindings {

/// The study's ranker with these settings. The last one outlasts the call.
inline Ranker& rankerOf(Handle& handle, const RankSettings& settings, Progress progress) {
  struct Last {
    explicit Last(const Dataset& /*data*/) {}
    RankSettings settings;
    std::unique_ptr<Ranker> ranker;
  };
  Last& last = handle.kept<Last>();
  if (!last.ranker || last.settings != settings) {
    last.ranker = makeRanker(handle.data(), settings, progress);
    last.settings = settings;
  }
  return *last.ranker;
}

}  // namespace roughcut::bindings
