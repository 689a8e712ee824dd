// What only the short list has: the caller's own rules, each rule's rows, and the test on unseen rows.

#include "core/decide/method.hpp"
#include "core/list/finish.hpp"
#include "core/list/testing.hpp"
#include "wasm/bindings/expose.hpp"
#include "wasm/bindings/handle.hpp"

namespace roughcut::bindings {
namespace {

struct TakenRows {
  Indices rows;
  Count count = 0;
};

std::vector<TakenRows> firstMatches(Handle& handle, const std::vector<WrittenRule>& rules) {
  const Dataset& data = handle.data();
  std::vector<TakenRows> taken;
  Bitset left = Bitset::full(data.size());
  for (const WrittenRule& rule : rules) {
    const Bitset items = list::meetingAll(data, rule.conditions, left);
    left -= items;
    taken.push_back({data.rowsOf(items), data.total(items)});
  }
  return taken;
}

ListTest test(Handle& handle, const ListSettings& settings, const std::vector<Fold>& folds) {
  return testList(handle.data(), settings, *train(handle.data(), settings)->rules(), folds, progress());
}

}  // namespace

EMSCRIPTEN_BINDINGS(list) {
  record<WrittenRule>("WrittenRule")
      .field("conditions", &WrittenRule::conditions)
      .field("decision", &WrittenRule::decision)
      .field("pinned", &WrittenRule::pinned);
  record<ListSettings>(ListSettings::kName)
      .field("levels", &ListSettings::levels)
      .field("maxRules", &ListSettings::maxRules)
      .field("rules", &ListSettings::rules)
      .field("relearn", &ListSettings::relearn);
  record<TakenRows>("TakenRows").field("rows", &TakenRows::rows).field("count", &TakenRows::count);
  record<ListTest::RuleTest>("RuleTest")
      .field("rows", &ListTest::RuleTest::rows)
      .field("right", &ListTest::RuleTest::right);
  record<ListTest::Length>("ListLength")
      .field("rules", &ListTest::Length::rules)
      .field("accuracy", &ListTest::Length::accuracy);
  record<ListTest>("ListTest")
      .field("tested", &ListTest::tested)
      .field("accuracy", &ListTest::accuracy)
      .field("baseline", &ListTest::baseline)
      .field("rules", &ListTest::rules)
      .field("lengths", &ListTest::lengths);
  expose<&firstMatches>("firstMatches");
  expose<&test>("testList");
}

}  // namespace roughcut::bindings
