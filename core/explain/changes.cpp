// The model is asked and never opened, so one search serves every method. It tries every set of one change,
// then of two, and so on, each column's smallest options first, and passes over what cannot beat the best so
// far. That is exact, but may not end within the budget. So good answers are found first, in two ways: the
// case takes the values of a near past row that has the wanted decision, as in NICE (Brughmans and Martens,
// 2021); or it takes, one at a time, the great changes that help most. Either way it then gives back all it
// can do without.

#include "core/explain/changes.hpp"

#include <algorithm>
#include <utility>

#include "core/base/work.hpp"
#include "core/explain/options.hpp"

namespace roughcut {
namespace {

/// Up to about a second of work. A step is one condition tested, or one cell of a past row compared.
constexpr double kSteps = 5e8;
constexpr std::size_t kStepsPerAnswer = 200;
/// However slow the model, it may be asked this often.
constexpr double kMinAnswers = 1500;
/// The past rows that are tried as starts, and how many of those that work are followed up.
constexpr std::size_t kRowsTried = 40;
constexpr std::size_t kRowsFollowed = 3;
/// Sums of sizes this close differ only by rounding.
constexpr double kTolerance = 1e-12;

using Changes = std::vector<Change>;

double sizeOf(const Changes& changes) {
  double sum = 0;
  for (const Change& change : changes) sum += change.size;
  return sum;
}

std::size_t stepsPerAnswer(const Dataset& data, const RuleSet* rules) {
  if (rules == nullptr) return kStepsPerAnswer + std::size_t{data.size()} * data.attributeCount();
  std::size_t steps = kStepsPerAnswer + data.attributeCount();
  for (Index rule = 0; rule < rules->size(); ++rule) steps += rules->at(rule).conditions.size();
  return steps;
}

class Search {
 public:
  Search(const Dataset& data, Model& model, const Calibration& calibration, const Policy& policy,
         const Case& cells, const ChangeGoal& goal, double effort)
      : data_(data),
        model_(model),
        calibration_(calibration),
        policy_(policy),
        cells_(cells),
        goal_(goal.decision),
        steps_(stepsPerAnswer(data, model.rules())),
        budget_(effort * std::max(kSteps, kMinAnswers * static_cast<double>(steps_))) {
    for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
      if (std::ranges::find(goal.fixed, attribute) != goal.fixed.end()) continue;
      Changes options = optionsFor(data, model.rules(), cells, attribute);
      if (!options.empty()) options_.push_back(std::move(options));
    }
  }

  SmallestChange run() {
    best_.before = answerWith({});
    if (offer({})) return best_;
    for (Index classIndex = 0; classIndex < data_.classCount(); ++classIndex) {
      if (isWanted(data_.classConcept(classIndex))) wantedClasses_.push_back(classIndex);
    }
    startFromRows();
    startGreedily();
    Changes changes;
    for (std::size_t count = 1; count <= (found() ? best_.changes.size() : options_.size()); ++count)
      tryAll(changes, count, 0);
    return best_;
  }

 private:
  [[nodiscard]] bool found() const { return best_.after != kNone; }

  [[nodiscard]] bool isWanted(Index answer) const {
    const Hierarchy& tree = data_.table().tree;
    return goal_ == kNone ? !tree.isUnder(best_.before, answer) : tree.isUnder(answer, goal_);
  }

  [[nodiscard]] bool wouldBeBest(std::size_t count, double size) const {
    if (!found()) return true;
    return count != best_.changes.size() ? count < best_.changes.size()
                                         : size < sizeOf(best_.changes) - kTolerance;
  }

  Index answerWith(const Changes& changes) {
    budget_.spend(steps_);
    Case cells = cells_;
    for (const Change& change : changes) cells[change.attribute] = change.cell;
    Answer answer = model_.decide(cells);
    hope_ = 0;
    for (const Index classIndex : wantedClasses_) hope_ += answer.shares[classIndex];
    if (!policy_.weighsCosts() && policy_.minConfidence == 0) return answer.decision;
    return decide(data_, std::move(answer), calibration_, policy_).given;
  }

  /// Whether the changes reach the goal. They are kept if they are the best so far.
  bool offer(const Changes& changes) {
    const Index answer = answerWith(changes);
    if (!isWanted(answer)) return false;
    if (wouldBeBest(changes.size(), sizeOf(changes))) {
      best_.after = answer;
      best_.changes = changes;
    }
    return true;
  }

  /// Takes changes that work. It drops those that are not needed, and shrinks the others by bisection.
  void trim(Changes changes) {
    for (std::size_t at = changes.size(); at-- > 0 && !budget_.exhausted();) {
      Changes fewer = changes;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(at));
      if (offer(fewer)) changes = std::move(fewer);
    }
    if (changes.size() > best_.changes.size()) return;
    for (Change& change : changes) {
      const double own = cells_[change.attribute].number;
      Changes nearer;
      for (const Change& option : *std::ranges::find(options_, change.attribute,
                                                     [](const Changes& all) { return all[0].attribute; })) {
        if (option.size < change.size && (option.cell.number < own) == (change.cell.number < own))
          nearer.push_back(option);
      }
      for (std::size_t low = 0, high = nearer.size(); low < high && !budget_.exhausted();) {
        const std::size_t middle = (low + high) / 2;
        const Change before = std::exchange(change, nearer[middle]);
        if (offer(changes)) {
          high = middle;
        } else {
          change = before;
          low = middle + 1;
        }
      }
    }
  }

  /// The changes that give the case an item's values, where it may change and the item has one.
  [[nodiscard]] Changes changesTo(Index item) const {
    Changes changes;
    for (const Changes& options : options_) {
      const Index attribute = options[0].attribute;
      const Column& column = data_.column(attribute);
      const Index code = data_.codes(attribute)[item];
      if (code == column.missingCode() || std::cmp_equal(code, cells_[attribute].code)) continue;
      const Cell cell = Cell::of(column, code);
      changes.push_back({attribute, cell, sizeOfChange(column, cells_[attribute], cell)});
    }
    return changes;
  }

  void startFromRows() {
    std::vector<std::pair<double, Index>> nearest;
    for (Index item = 0; item < data_.size(); ++item) {
      if (isWanted(data_.conceptOf(item))) nearest.emplace_back(sizeOf(changesTo(item)), item);
    }
    std::size_t followed = 0;
    for (std::size_t tried = 0; tried < kRowsTried && followed < kRowsFollowed && !nearest.empty(); ++tried) {
      const auto next = std::ranges::min_element(nearest);
      const Changes changes = changesTo(next->second);
      nearest.erase(next);
      if (!offer(changes)) continue;
      trim(changes);
      ++followed;
    }
  }

  /// A few great changes often do what a past row does with many small ones.
  void startGreedily() {
    std::vector<Changes> bold;
    for (const Changes& options : options_) {
      const auto [least, greatest] =
          std::ranges::minmax(options, {}, [](const Change& option) { return option.cell.number; });
      const bool ordered = data_.column(least.attribute).scale != Scale::nominal;
      bold.push_back(ordered ? Changes{least, greatest} : options);
    }
    for (Changes changes; !bold.empty() && (!found() || changes.size() < best_.changes.size());) {
      double mostHope = -1;
      std::size_t column = 0;
      Change chosen;
      changes.emplace_back();
      for (std::size_t at = 0; at < bold.size(); ++at) {
        for (const Change& option : bold[at]) {
          if (budget_.exhausted()) return;
          changes.back() = option;
          if (offer(changes)) {
            trim(changes);
          } else if (hope_ > mostHope) {
            mostHope = hope_;
            column = at;
            chosen = option;
          }
        }
      }
      if (mostHope < 0) return;
      changes.back() = chosen;
      bold.erase(bold.begin() + static_cast<std::ptrdiff_t>(column));
    }
  }

  /// Tries every way to bring `changes` up to `count` with the columns from `first` on.
  void tryAll(Changes& changes, std::size_t count, std::size_t first) {
    for (std::size_t at = first; at + count <= options_.size() + changes.size() && best_.exact; ++at) {
      for (const Change& option : options_[at]) {
        budget_.spend(count);
        if (!wouldBeBest(count, sizeOf(changes) + option.size)) break;
        best_.exact = !budget_.exhausted();
        if (!best_.exact) return;
        changes.push_back(option);
        if (changes.size() == count)
          offer(changes);
        else
          tryAll(changes, count, at + 1);
        changes.pop_back();
      }
    }
  }

  const Dataset& data_;
  Model& model_;
  const Calibration& calibration_;
  const Policy& policy_;
  const Case& cells_;
  Index goal_;
  std::size_t steps_;
  Budget budget_;
  /// For each column that may change and has some.
  std::vector<Changes> options_;
  Indices wantedClasses_;
  /// Their share in the last answer.
  double hope_ = 0;
  SmallestChange best_;
};

}  // namespace

SmallestChange smallestChange(const Dataset& data, Model& model, const Calibration& calibration,
                              const Policy& policy, const Case& cells, const ChangeGoal& goal,
                              double effort) {
  return Search(data, model, calibration, policy, cells, goal, effort).run();
}

}  // namespace roughcut
