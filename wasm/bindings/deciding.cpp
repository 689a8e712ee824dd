// Deciding many cases, and counting the answers.

#include <map>

#include "core/decide/method.hpp"
#include "core/decide/policy.hpp"
#include "core/decide/roll_up.hpp"
#include "core/explain/suspects.hpp"
#include "wasm/bindings/expose.hpp"
#include "wasm/bindings/handle.hpp"

namespace roughcut::bindings {
namespace {

constexpr Index kCasesPerReport = 16;

/// A Decision, with its evidence sorted into sides.
struct Decided {
  Index given = 0;
  Index cheapest = 0;
  Index own = 0;
  double confidence = 0;
  double cheapestShare = 0;
  double ownShare = 0;
  std::vector<double> shares;
  Indices tied;
  bool commonest = false;
  Answer::Basis basis = Answer::Basis::majority;
  double score = 0;
  std::vector<Evidence> pro;
  std::vector<Evidence> con;
};

struct Batch {
  std::vector<Decided> decided;
  /// The concept that each share is for.
  Indices classes;
  /// The rules that are cited. A piece of evidence gives its rule's place here.
  std::vector<Rule> rules;
  /// Where past rows are decided: for each answer, the equal rows that it is for.
  std::vector<Indices> rows;
};

Decided summaryOf(const Dataset& data, Decision decision) {
  const Answer& answer = decision.answer;
  const auto shareOf = [&](Index node) { return std::min(1.0, decision.conceptShares[node]); };
  return {decision.given,
          decision.cheapest,
          answer.decision,
          shareOf(decision.given),
          shareOf(decision.cheapest),
          shareOf(answer.decision),
          std::move(decision.shares),
          answer.tied,
          wonAsCommonest(data, answer),
          answer.basis,
          answer.score,
          {},
          {}};
}

/// `cited` gives the place in the batch of each of the model's rules that is there already.
void add(const Dataset& data, const Model& model, const Decision& decision, std::map<Index, Index>& cited,
         Batch& batch) {
  Decided& decided = batch.decided.emplace_back(summaryOf(data, decision));
  const Index subject = decision.given == Hierarchy::kRoot ? decision.cheapest : decision.given;
  for (Evidence evidence : decision.answer.evidence) {
    auto& side = agrees(data.table(), model, evidence, subject) ? decided.pro : decided.con;
    if (evidence.kind == Evidence::Kind::rule) {
      const auto [place, isNew] = cited.try_emplace(evidence.source, batch.rules.size());
      if (isNew) batch.rules.push_back(model.rules()->at(evidence.source));
      evidence.source = place->second;
    }
    side.push_back(evidence);
  }
}

Batch classify(Handle& handle, const Method& method, const Policy& policy, const Cases& cases,
               Index without) {
  TrainingSet& data = handle.data(without);
  const std::shared_ptr<Model> model = train(data, method, progress().part(0, 3));
  Batch batch{{}, conceptsAt(data, 0), {}, {}};
  if (cases.count == 0) return batch;
  const Calibration calibration = calibrationOf(data, method, progress().part(1, 3));
  std::map<Index, Index> cited;
  for (Index at = 0; at < cases.count; ++at) {
    if (at % kCasesPerReport == 0) progress().part(2, 3).report(at, cases.count);
    add(data, *model, decide(data, model->decide(cases.at(at)), calibration, policy), cited, batch);
  }
  return batch;
}

/// For each fold, its rows that the others most confidently contradict.
std::vector<Batch> suspects(Handle& handle, const Method& method, const std::vector<Fold>& folds,
                            Index limit) {
  TrainingSet& data = handle.data();
  train(data, method, progress().part(0, folds.size() + 2));
  const Calibration calibration = calibrationOf(data, method, progress().part(1, folds.size() + 2));
  std::vector<Batch> batches;
  for (const Fold& fold : folds) {
    TrainingSet part(handle.table, countsWithout(data, fold));
    const Progress share = progress().part(batches.size() + 2, folds.size() + 2);
    Batch& batch = batches.emplace_back();
    std::shared_ptr<Model> model;
    try {
      model = train(part, method, share);
    } catch (const Error&) {
      continue;  // The fold took what the method needs, such as the second class.
    }
    batch.classes = conceptsAt(part, 0);
    std::map<Index, Index> cited;
    for (const Suspect& suspect : suspectsIn(data, fold, part, *model, calibration, limit)) {
      add(part, *model, suspect.decision, cited, batch);
      const auto rows = data.rowsOf(data.itemOf(suspect.row));
      batch.rows.emplace_back(rows.begin(), rows.end());
    }
  }
  return batches;
}

std::vector<Tally> tally(Handle& handle, const Indices& answers, const std::vector<Count>& counts) {
  return rollUp(handle.table.tree, answers, counts);
}

}  // namespace

EMSCRIPTEN_BINDINGS(deciding) {
  using Basis = Answer::Basis;
  using Kind = Evidence::Kind;
  choice<Basis>({{"rows", Basis::rows},
                 {"rules", Basis::rules},
                 {"fallback", Basis::fallback},
                 {"partial", Basis::partial},
                 {"majority", Basis::majority},
                 {"bounds", Basis::bounds},
                 {"score", Basis::score}});
  choice<Kind>({{"row", Kind::row}, {"rule", Kind::rule}, {"criterion", Kind::criterion}});
  oneOf(static_cast<const Method*>(nullptr));
  record<Cost>("Cost")
      .field("actual", &Cost::actual)
      .field("predicted", &Cost::predicted)
      .field("cost", &Cost::cost);
  record<Policy>("Policy")
      .field("minConfidence", &Policy::minConfidence)
      .field("costs", &Policy::costs)
      .field("balanced", &Policy::balanced);
  record<Evidence>("Evidence")
      .field("kind", &Evidence::kind)
      .field("source", &Evidence::source)
      .field("decision", &Evidence::decision)
      .field("score", &Evidence::score)
      .field("vote", &Evidence::vote);
  record<Decided>("Decided")
      .field("given", &Decided::given)
      .field("cheapest", &Decided::cheapest)
      .field("own", &Decided::own)
      .field("confidence", &Decided::confidence)
      .field("cheapestShare", &Decided::cheapestShare)
      .field("ownShare", &Decided::ownShare)
      .field("shares", &Decided::shares)
      .field("tied", &Decided::tied)
      .field("commonest", &Decided::commonest)
      .field("basis", &Decided::basis)
      .field("score", &Decided::score)
      .field("pro", &Decided::pro)
      .field("con", &Decided::con);
  record<Batch>("Batch")
      .field("decided", &Batch::decided)
      .field("classes", &Batch::classes)
      .field("rules", &Batch::rules)
      .field("rows", &Batch::rows);
  record<Tally>("Tally")
      .field("node", &Tally::node)
      .field("parent", &Tally::parent)
      .field("depth", &Tally::depth)
      .field("count", &Tally::count)
      .field("share", &Tally::share)
      .field("own", &Tally::own)
      .field("elsewhere", &Tally::elsewhere);
  expose<&classify>("classify");
  expose<&suspects>("suspects");
  expose<&tally>("rollUp");
}

}  // namespace roughcut::bindings
