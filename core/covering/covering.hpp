#pragma once

#include "core/base/work.hpp"
#include "core/rules/target.hpp"

namespace roughcut {

// The sequential-covering learners. Each returns distinct rules for the target's concept that reach its
// settings' minSupport and minAccuracy. They are not `exact` if the work budget narrowed or ended the search:
// the items that were left then have the rules of coverByPartition(), which need not be minimal.

/// LEM2 (Grzymala-Busse, 1992), with thresholds as in MLEM2 (2002). The rules are minimal, and none is
/// redundant. Possible rules match only items of the upper approximation.
ConceptRules learnLem2(const Target& target, Progress progress = {});

/// CN2 (Clark and Niblett, 1989), in the unordered form with the Laplace estimate (Clark and Boswell, 1991).
/// No condition can be dropped or widened without letting in an item outside the concept.
ConceptRules learnCn2(const Target& target, Progress progress = {});

/// AQ (Michalski, 1969), with bounded stars. The rules are minimal, and none is redundant.
ConceptRules learnAq(const Target& target, Progress progress = {});

}  // namespace roughcut
