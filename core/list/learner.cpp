#include "core/list/learner.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "core/base/sort.hpp"
#include "core/list/constants.hpp"
#include "core/list/finish.hpp"
#include "core/list/levels.hpp"

namespace roughcut::list {
namespace {

/// All rows, an item as often as it counts. Of too many, one at random from each of equal stretches.
std::vector<Row> sampleOf(const Dataset& data, Random& random) {
  const Count most = std::clamp(kSampleCells / data.attributeCount(), kSampleRows / 16, kSampleRows);
  const std::uint64_t size = std::min(data.total(), most);
  std::vector<Row> rows;
  Index item = 0;
  std::uint64_t passed = data.counts()[0];
  for (std::uint64_t at = 0; at < size; ++at) {
    const std::uint64_t from = at * data.total() / size;
    const std::uint64_t drawn = from + random.below((at + 1) * data.total() / size - from);
    while (passed <= drawn) passed += data.counts()[++item];
    rows.push_back({item, item});
  }
  return rows;
}

Vocabulary vocabularyOf(const Dataset& data, const std::vector<Row>& sample) {
  if (sample.size() == data.total()) return Vocabulary(data);
  std::vector<Count> counts(data.table().rowCount());
  for (const Row& row : sample) ++counts[data.rowsOf(row.item).front()];
  return Vocabulary(Dataset(data.table(), std::move(counts)));
}

bool readsBefore(const Literal& a, const Literal& b) {
  return std::tuple(a.attribute, a.op == Op::atMost, a.value) <
         std::tuple(b.attribute, b.op == Op::atMost, b.value);
}

}  // namespace

Learner::Learner(const Dataset& data, const ListSettings& settings, Progress progress)
    : data_(data),
      settings_(settings),
      sample_(sampleOf(data, random_)),
      vocabulary_(vocabularyOf(data, sample_)),
      concepts_(conceptsAt(data, settings.levels.search ? 0 : settings.levels.depth)),
      labels_(labelsUnder(data, concepts_)) {
  std::vector<DraftRule> pinned = pinnedRules();
  const auto real = static_cast<Count>(sample_.size());
  // Evidence grows with the rows, and a list would grow with it. A reader's patience does not.
  brevity_ = std::sqrt(1 + real / kManyRows);
  blends_.resize(
      real == data.total() ? std::min(kBlendsPerRow * real, kBlendedUpTo - std::min(real, kBlendedUpTo)) : 0);
  const auto rows = static_cast<double>(real + blends_.size());
  steps_ = kStepsPerRow * rows * (1 + real / kManyRows);
  const bool blended = !blends_.empty();
  if (blended) blend(pinned, progress.part(0, 2));
  relabel(std::move(pinned));
  search(1, kHot, kNone, blended ? progress.part(1, 2) : progress);
  mendingShare_ = kShorteningSteps / (draft_->size() + 1);
}

std::vector<DraftRule> Learner::pinnedRules() {
  std::vector<DraftRule> rules;
  for (Index place = 0; place < settings_.rules.size(); ++place) {
    const WrittenRule& written = settings_.rules[place];
    if (!written.pinned || written.conditions.empty()) continue;
    if (leading_ == place) ++leading_;
    DraftRule& rule = rules.emplace_back();
    rule.pinnedDecision = written.decision;
    for (const Literal& condition : written.conditions)
      rule.conditions.push_back(vocabulary_.addGiven(condition));
  }
  return rules;
}

void Learner::blend(const std::vector<DraftRule>& pinned, Progress progress) {
  for (Row& row : sample_) row.label = labels_[data_.classes()[row.item]];
  RowSets rows(data_, vocabulary_, sample_);
  const Schedule schedule{steps_ * kCommitteeSteps / kMembers, kMemberSweeps, kHot, kNone, leading_};
  steps_ *= 1 - kCommitteeSteps;
  for (Index member = 0; member < kMembers; ++member) {
    Bitset part = rows.all();
    rows.all().forEach([&](Index bit) {
      if (random_.below(100) >= kMemberPercent) part.reset(bit);
    });
    Draft draft(rows, part, kMemberBrevity * brevity_, pinned);
    anneal(draft, schedule, random_, progress.part(member, kMembers));
    committee_.add(draft);
  }
  // A committee that has learned only noise would pass it on as fact.
  if (!committee_.onUnseenRows(labels_).skilled) {
    blends_.clear();
    brevity_ *= kNoiseBrevity;
  }
  for (std::size_t at = 0; at < blends_.size(); ++at)
    blends_[at] = {sample_[at * sample_.size() / blends_.size()].item,
                   sample_[random_.below(sample_.size())].item, random_.below(kNone)};
}

void Learner::relabel(std::vector<DraftRule> rules) {
  committee_.label(blends_, labels_);
  std::vector<Row> rows = sample_;
  for (Row& row : rows) row.label = labels_[data_.classes()[row.item]];
  rows.insert(rows.end(), blends_.begin(), blends_.end());
  // Blends repeat what the table says, so each is worth less than a row.
  const double repeats = static_cast<double>(rows.size()) / static_cast<double>(sample_.size());
  rows_ = std::make_unique<RowSets>(data_, vocabulary_, std::move(rows));
  draft_ = std::make_unique<Draft>(*rows_, rows_->all(), brevity_ * std::pow(repeats, kBlendPower),
                                   std::move(rules));
}

void Learner::search(double share, double heat, Index maxRules, Progress progress) {
  for (;; share /= 2, progress = {}) {
    anneal(*draft_, {share * steps_, share * kSweeps, heat, maxRules, leading_}, random_, progress);
    finish();
    if (!settings_.levels.search) break;
    walked_ = walkList(data_, settings_.levels, list_.rules, walked_);
    concepts_ = cutOf(walked_);
    Indices labels = labelsUnder(data_, concepts_);
    if (labels == labels_) break;
    labels_ = std::move(labels);
    relabel(draft_->rules());
  }
  list_.concepts = concepts_;
  list_.steps = walked_;
  for (const Index node : concepts_) {
    if (std::ranges::find(list_.rules, node, &Rule::decision) == list_.rules.end())
      list_.withoutRule.push_back({node, Shortfall::Reason::length, {}});
  }
}

/// Turns the draft into rules on all of the rows. A learned rule that takes too few of them is left out.
void Learner::finish() {
  const Count minRows = data_.total() < kLoneRuleBelow ? 1 : 2;
  std::vector<Rule> rules;
  Bitset left = Bitset::full(data_.size());
  for (const DraftRule& drafted : draft_->rules()) {
    Rule rule;
    for (const Index id : drafted.conditions) rule.conditions.push_back(vocabulary_[id]);
    const Bitset taken = meetingAll(data_, rule.conditions, left);
    rule.decision = drafted.pinnedDecision;
    rule.pinned = drafted.pinned();
    if (!drafted.pinned()) {
      if (data_.total(taken) < minRows) continue;
      stableSort(rule.conditions, readsBefore);
      roundThresholds(data_, rule.conditions, left);
      rule.decision = commonestLabel(data_, labels_, taken);
    }
    left -= taken;
    rules.push_back(std::move(rule));
  }
  const bool lastIsPinned =
      !settings_.rules.empty() && settings_.rules.back().pinned && settings_.rules.back().conditions.empty();
  Rule& last = rules.emplace_back();
  last.pinned = lastIsPinned;
  last.decision = lastIsPinned ? settings_.rules.back().decision : commonestLabel(data_, labels_, left);
  list_ = measuredList(data_, std::move(rules));
}

void Learner::shortenTo(Index maxRules) {
  while (list_.size() > maxRules && !std::ranges::all_of(draft_->rules(), &DraftRule::pinned)) {
    dropWeakestRule(*draft_);
    search(mendingShare_, kWarm, draft_->size());
  }
}

}  // namespace roughcut::list
