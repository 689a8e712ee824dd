#pragma once

// The short list: ordered rules, of which the first that matches decides.

#include <memory>

#include "core/base/work.hpp"
#include "core/list/settings.hpp"
#include "core/model/model.hpp"
#include "core/table/training_set.hpp"

namespace roughcut {

/// The place of the rule that decides a case, which must be filled: see Dataset::filled().
Index firstMatch(const RuleSet& list, const Table& table, const Case& cells);

std::unique_ptr<Model> fit(TrainingSet& data, const ListSettings& settings, Progress progress);

/// What a list's model answers for every case that the rule at this place decides.
Answer answerOfRule(const Model& list, Index place);

}  // namespace roughcut
