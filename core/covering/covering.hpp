#pragma once

#include "core/base/work.hpp"
#include "core/rules/rule.hpp"

namespace roughcut {

// The sequential-covering learners. Each returns distinct rules for the target's concept that reach its
// settings' minSupport and minAccuracy.

ConceptRules learnLem2(const Target& target, Progress progress);
ConceptRules learnCn2(const Target& target, Progress progress);
ConceptRules learnAq(const Target& target, Progress progress);

}  // namespace roughcut
