#pragma once

// The constants that shape a list. docs/methods-list.md says what they were chosen on.

#include "core/base/types.hpp"

namespace roughcut::list {

// The description length, in nats.
/// A wrong answer's fine, on top of the code of the labels.
inline constexpr double kErrorNats = 0.35;
/// A rule's cost, and a condition's beside this share of the nats that name it. Conditions overlap so much
/// that the whole would be too dear.
inline constexpr double kRuleNats = 2.5;
inline constexpr double kConditionNats = 0.25;
inline constexpr double kConditionShare = 0.5;
/// From about this many rows, those costs grow with the root of the rows.
inline constexpr double kManyRows = 4000;

// The rows that are searched on.
/// A larger table is sampled.
inline constexpr Count kSampleRows = 16'384;
inline constexpr Count kSampleCells = 2'000'000;
/// A smaller one gets this many blends a row, up to this many rows and blends in all.
inline constexpr Count kBlendsPerRow = 10;
inline constexpr Count kBlendedUpTo = 5000;
/// The share of a blend's cells that come from its second row.
inline constexpr double kBlendedShare = 0.15;
/// With r times as many rows and blends as rows, rules cost r to this power as much.
inline constexpr double kBlendPower = 0.72;

// The committee that labels the blends. Its lists see part of the rows, and may be longer.
inline constexpr Index kMembers = 16;
inline constexpr Index kMemberPercent = 70;
inline constexpr double kMemberBrevity = 0.4;
/// Where it shows no skill, there are no blends, and rules cost this much more.
inline constexpr double kNoiseBrevity = 1.5;

/// From this many rows, no rule is kept for one row alone: its blends make an outlier look like a group.
inline constexpr Count kLoneRuleBelow = 30;
/// A value is no condition unless more than one row in this many has it.
inline constexpr Count kRarestValue = 1000;
/// A concept with less than this share of its parent's rows does not hold its siblings back for want of a
/// rule.
inline constexpr double kRareChildShare = 0.05;
/// The least number of imaginary rows that a rule's shares are mixed with.
inline constexpr double kMinPriorRows = 0.5;
/// They take at most this share of the lead that its decision has over another.
inline constexpr double kMaxLeadLost = 0.75;

// The search. More steps give much the same list, more slowly.
inline constexpr double kStepsPerRow = 25'000;
/// The share of those that goes to the committee, if there is one.
inline constexpr double kCommitteeSteps = 0.5;
/// All the steps of shortening a list to one rule, as a share of the main search's.
inline constexpr double kShorteningSteps = 0.5;
/// A short list is found long before the steps are spent, so a search also ends after this many sweeps. A
/// sweep is (the list's conditions + kSpareConditions)² × √(conditions on offer) proposals.
inline constexpr double kSweeps = 10;
inline constexpr double kMemberSweeps = 1;
inline constexpr double kSpareConditions = 5;
/// Temperatures: at the start of a search, at the start of mending a list, and at the end of both.
inline constexpr double kHot = 2;
inline constexpr double kWarm = 0.5;
inline constexpr double kCold = 0.2;

}  // namespace roughcut::list
