// What an exported model must know beyond its rules, and the smallest change to a case.

#include "core/decide/method.hpp"
#include "core/explain/changes.hpp"
#include "core/model/shares.hpp"
#include "core/voting/vote.hpp"
#include "wasm/bindings/expose.hpp"
#include "wasm/bindings/handle.hpp"

namespace roughcut::bindings {
namespace {

/// Whether each of these cells of the literal's column meets it, once it is filled.
Indices cellsMeeting(Handle& handle, const Literal& literal, const Cases& cells) {
  Indices meets;
  Case probe(handle.table.columns.size());
  for (Index at = 0; at < cells.count; ++at) {
    probe[literal.attribute] = cells.at(at).front();
    const Cell filled = handle.data().filled(probe)[literal.attribute];
    meets.push_back(literal.holds(handle.table.columns[literal.attribute], filled) ? 1 : 0);
  }
  return meets;
}

/// The answer that each rule of a list gives under a policy.
Indices listAnswers(Handle& handle, const Method& method, const Policy& policy) {
  TrainingSet& data = handle.data();
  const std::shared_ptr<Model> model = train(data, method);
  const Calibration calibration = calibrationOf(data, method);
  Indices answers;
  for (Index place = 0; place < model->rules()->size(); ++place)
    answers.push_back(decide(data, answerOfRule(*model, place), calibration, policy).given);
  return answers;
}

std::vector<double> ruleVotes(const std::vector<Rule>& rules) {
  std::vector<double> votes;
  votes.reserve(rules.size());
  for (const Rule& rule : rules) votes.push_back(voteOf(rule));
  return votes;
}

Index commonest(Handle& handle) { return majorityAnswer(handle.data()).decision; }

struct Changed {
  Index before = 0;
  Index after = 0;
  Indices attributes;
  Cases cells;
  double size = 0;
  bool exact = true;
};

Changed change(Handle& handle, const Method& method, const Policy& policy, const Cases& cases, Index without,
               Index decision, const Indices& fixed) {
  TrainingSet& data = handle.data(without);
  const std::shared_ptr<Model> model = train(data, method, progress().part(0, 3));
  const bool calibrates = policy.weighsCosts() || policy.minConfidence > 0;
  const Calibration calibration =
      calibrates ? calibrationOf(data, method, progress().part(1, 3)) : Calibration();
  const SmallestChange found =
      smallestChange(data, *model, calibration, policy, cases.at(0), {decision, fixed});
  Changed changed{found.before, found.after, {}, {}, 0, found.exact};
  for (const Change& each : found.changes) {
    changed.attributes.push_back(each.attribute);
    changed.cells.codes.push_back(each.cell.code);
    changed.cells.numbers.push_back(each.cell.number);
    changed.size += each.size;
  }
  return changed;
}

}  // namespace

EMSCRIPTEN_BINDINGS(explain) {
  record<Changed>("Changed")
      .field("before", &Changed::before)
      .field("after", &Changed::after)
      .field("attributes", &Changed::attributes)
      .field("cells", &Changed::cells)
      .field("size", &Changed::size)
      .field("exact", &Changed::exact);
  expose<&cellsMeeting>("cellsMeeting");
  expose<&listAnswers>("listAnswers");
  expose<&ruleVotes>("ruleVotes");
  expose<&commonest>("commonest");
  expose<&change>("smallestChange");
}

}  // namespace roughcut::bindings
