#include "core/list/model.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/list/constants.hpp"
#include "core/list/finish.hpp"
#include "core/list/learner.hpp"

namespace roughcut {
namespace list {
namespace {

/// A case gets the shares of its rule's rows. But a rule was chosen because it looks good on them, so they
/// are mixed with imaginary rows in the whole table's proportions: as many as bring the list's mean
/// confidence down to the accuracy that is expected of it on new rows. They never overturn the decision of
/// the real rows.
class ListModel : public Model {
 public:
  ListModel(const Dataset& data, RuleSet list, double expectedAccuracy)
      : data_(data), list_(std::move(list)) {
    const std::vector<Bitset> taken = itemsTaken(data, list_.rules);
    for (Index place = 0; place < list_.size(); ++place) {
      Tally& tally =
          tallies_.emplace_back(Tally{std::vector<Count>(data.classCount()), data.total(taken[place]), 0});
      taken[place].forEach([&](Index item) { tally.classes[data.classes()[item]] += data.counts()[item]; });
      tally.tableShare =
          static_cast<double>(data.total(data.itemsUnder(list_.rules[place].decision))) / data.total();
      tally.maxPriorRows = maxPriorRows(list_.rules[place], tally);
    }
    constexpr double kGrowth = 1.1;
    while (priorRows_ < data.total() && meanConfidence() > expectedAccuracy) priorRows_ *= kGrowth;
  }

  Answer decide(const Case& newCase) override {
    return answerOf(firstMatch(list_, data_.table(), data_.filled(newCase)));
  }
  [[nodiscard]] Answer answerOf(Index place) const {
    const Tally& tally = tallies_[place];
    const double prior = priorRowsOf(place);
    Answer answer;
    answer.decision = list_.rules[place].decision;
    answer.basis = Answer::Basis::rules;
    answer.support = tally.rows;
    answer.evidence.push_back({Evidence::Kind::rule, place, answer.decision, 1, confidenceOf(place)});
    for (Index at = 0; at < data_.classCount(); ++at)
      answer.shares.push_back((tally.classes[at] + prior * data_.classTotal(at) / data_.total()) /
                              (tally.rows + prior));
    return answer;
  }
  [[nodiscard]] const RuleSet* rules() const override { return &list_; }
  [[nodiscard]] Count calibrationRows() const override { return 0; }

 private:
  /// The rows that a rule takes, and its decision's share of the whole table.
  struct Tally {
    std::vector<Count> classes;
    Count rows;
    double tableShare;
    double maxPriorRows = 0;
  };

  /// The imaginary rows that would use up kMaxLeadLost of the rule's lead over some other decision.
  [[nodiscard]] double maxPriorRows(const Rule& rule, const Tally& tally) const {
    double most = INFINITY;
    for (Index at = 0; at < data_.classCount(); ++at) {
      const double lossPerRow = static_cast<double>(data_.classTotal(at)) / data_.total() - tally.tableShare;
      if (lossPerRow > 0 && rule.support > tally.classes[at])
        most = std::min(most, kMaxLeadLost * (rule.support - tally.classes[at]) / lossPerRow);
    }
    return most;
  }

  [[nodiscard]] double priorRowsOf(Index place) const {
    return std::min(priorRows_, tallies_[place].maxPriorRows);
  }

  [[nodiscard]] double confidenceOf(Index place) const {
    return (list_.rules[place].support + priorRowsOf(place) * tallies_[place].tableShare) /
           (tallies_[place].rows + priorRowsOf(place));
  }

  [[nodiscard]] double meanConfidence() const {
    double sum = 0;
    for (Index place = 0; place < list_.size(); ++place) sum += tallies_[place].rows * confidenceOf(place);
    return sum / data_.total();
  }

  const Dataset& data_;
  RuleSet list_;
  std::vector<Tally> tallies_;
  double priorRows_ = kMinPriorRows;
};

/// The caller's rules, up to the first with no condition. If none is, the rows left over make the last.
RuleSet writtenList(const Dataset& data, const ListSettings& settings) {
  std::vector<Rule> rules;
  Bitset left = Bitset::full(data.size());
  for (const WrittenRule& written : settings.rules) {
    rules.push_back(
        {.conditions = written.conditions, .decision = written.decision, .pinned = written.pinned});
    left -= meetingAll(data, written.conditions, left);
    if (written.conditions.empty()) break;
  }
  if (!rules.back().conditions.empty())
    rules.emplace_back().decision = commonestLabel(data, conceptsAt(data, 0), left);
  RuleSet list = measuredList(data, std::move(rules));
  for (Index node = 0; node < data.table().tree.size(); ++node) {
    if (std::ranges::find(list.rules, node, &Rule::decision) != list.rules.end())
      list.concepts.push_back(node);
  }
  return list;
}

}  // namespace
}  // namespace list

Index firstMatch(const RuleSet& list, const Table& table, const Case& cells) {
  Index place = 0;
  while (!list.rules[place].matches(table, cells)) ++place;
  return place;
}

Answer answerOfRule(const Model& list, Index place) {
  return dynamic_cast<const list::ListModel&>(list).answerOf(place);
}

std::unique_ptr<Model> fit(TrainingSet& data, const ListSettings& settings, Progress progress) {
  data.requireRows();
  if (!settings.learns())
    return std::make_unique<list::ListModel>(data, list::writtenList(data, settings), 1);
  list::Learner learner(data, settings, progress);
  learner.shortenTo(settings.maxRules);
  return std::make_unique<list::ListModel>(data, learner.list(), learner.unseenAccuracy());
}

}  // namespace roughcut
