#include "core/list/testing.hpp"

#include <algorithm>

#include "core/list/learner.hpp"
#include "core/list/model.hpp"

namespace roughcut {

ListTest testList(const Dataset& data, const ListSettings& settings, const RuleSet& list,
                  const std::vector<Fold>& folds, Progress progress) {
  const Table& table = data.table();
  // A cap hides how long the list would be without it.
  const Index longest =
      settings.maxRules == kNone ? list.size() : list::Learner(data, settings, {}).list().size();
  const auto shortest =
      static_cast<Index>(1 + std::ranges::count_if(settings.rules, [](const WrittenRule& rule) {
                           return rule.pinned && !rule.conditions.empty();
                         }));
  ListTest test;
  test.rules.resize(list.size());
  for (Index rules = shortest; rules <= longest; ++rules) test.lengths.push_back({rules, 0});
  std::vector<Count> byDecision(table.tree.size());

  for (std::size_t at = 0; at < folds.size(); ++at) {
    const Fold& fold = folds[at];
    const Dataset training(table, countsWithout(data, fold));
    if (training.size() == 0) throw tooFewRows();
    std::vector<Case> cases;
    for (const Index row : fold.rows) cases.push_back(training.filled(caseOf(table, row)));
    list::Learner learner(training, settings, progress.part(at, folds.size()));
    const auto rightOf = [&](std::size_t held) {
      const Index answer = learner.list().rules[firstMatch(learner.list(), table, cases[held])].decision;
      return table.tree.isUnder(table.decisions[fold.rows[held]], answer) ? fold.counts[held] : 0;
    };
    const auto testRules = [&] {
      learner.shortenTo(settings.maxRules);
      for (std::size_t held = 0; held < cases.size(); ++held) {
        const Index row = fold.rows[held];
        ListTest::RuleTest& rule = test.rules[firstMatch(list, table, data.filled(caseOf(table, row)))];
        rule.rows += fold.counts[held];
        rule.right += rightOf(held);
        byDecision[table.decisions[row]] += fold.counts[held];
      }
    };
    // The longest length stands for no cap, under which a fold's list may be longer still.
    for (Index rules = longest; rules >= shortest; --rules) {
      if (rules < longest) learner.shortenTo(rules);
      for (std::size_t held = 0; held < cases.size(); ++held)
        test.lengths[rules - shortest].accuracy += rightOf(held);
      if (rules == std::clamp(settings.maxRules, shortest, longest)) testRules();
    }
  }

  for (const ListTest::RuleTest& rule : test.rules) {
    test.tested += rule.rows;
    test.accuracy += rule.right;
  }
  test.accuracy /= test.tested;
  test.baseline = static_cast<double>(std::ranges::max(byDecision)) / test.tested;
  for (ListTest::Length& length : test.lengths) length.accuracy /= test.tested;
  return test;
}

}  // namespace roughcut
