// Simulated annealing over whole lists (Kirkpatrick, Gelatt and Vecchi, 1983). Each step proposes one change:
// a condition is added, dropped, replaced or shifted; or a rule is grown, dropped or moved. A change that
// makes the description d nats longer is accepted with probability exp(-d / T), and T falls as the budget is
// spent. Unlike covering, this can repair an early rule in the light of later ones. New conditions are drawn
// to fit a row, and new rules are grown greedily from a row that the list gets wrong, so that a proposal has
// a fair chance on wide tables too. Invariant: pinned rules keep their conditions and their order.

#include "core/list/annealing.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "core/list/constants.hpp"

namespace roughcut::list {
namespace {

// These affect only how fast the search gets somewhere.
constexpr Index kRounds = 64;
constexpr Index kTriesPerCondition = 12;
constexpr Index kLongestGrown = 5;
/// What a proposal costs apart from the words that it reads.
constexpr Index kStepsPerProposal = 60;

/// Changes to the list, and then changes to one rule's conditions.
enum class Move : std::uint8_t { insertRule, dropRule, moveRule, shift, drop, replace, add };
/// Each as often as it is proposed.
constexpr std::array kMoves{Move::insertRule, Move::dropRule, Move::moveRule, Move::shift, Move::shift,
                            Move::drop,       Move::replace,  Move::replace,  Move::add,   Move::add};

class Annealer {
 public:
  Annealer(Draft& draft, const Schedule& schedule, Random& random)
      : draft_(draft),
        rows_(draft.rows()),
        schedule_(schedule),
        random_(random),
        best_(draft.rules()),
        bestNats_(draft.nats()) {}

  /// One of the schedule's rounds.
  void run(double temperature) {
    Budget proposals(schedule_.sweeps * sweepSize() / kRounds);
    for (budget_ = Budget(schedule_.steps / kRounds); !budget_.exhausted() && !proposals.exhausted();) {
      proposals.spend(1);
      budget_.spend(kStepsPerProposal + rows_.wordCount());
      draft_.listInto(order_);
      const Index from = propose();
      if (from == kNone) continue;
      // Drawing the longest acceptable description first lets natsOf() give up as soon as it passes that.
      const double limit =
          draft_.nats() - temperature * std::log((random_.below(1U << 24U) + 1.0) / (1U << 24U));
      if (draft_.natsOf(order_, from, limit, budget_) <= limit) accept(from);
    }
  }

  void finish() { draft_.adopt(std::move(best_)); }

 private:
  [[nodiscard]] double sweepSize() const {
    double conditions = kSpareConditions;
    for (const DraftRule& rule : draft_.rules()) conditions += static_cast<double>(rule.conditions.size());
    return conditions * conditions * std::sqrt(rows_.vocabulary().size());
  }

  /// Changes order_, and returns the first place at which it differs from the draft; or kNone.
  Index propose() {
    const Index free = draft_.size() - schedule_.leading;
    const Move move = kMoves[random_.below(kMoves.size())];
    if (free == 0 || move == Move::insertRule) return insertRule();
    const Index place = schedule_.leading + random_.below(free);
    if (order_[place]->pinned()) return kNone;
    if (move > Move::moveRule) return changeRule(place, move);
    order_.erase(order_.begin() + place);
    if (move == Move::dropRule) return random_.below(2) == 0 ? place : std::min(place, insertRule());
    const Index to = schedule_.leading + random_.below(free);
    order_.insert(order_.begin() + to, &draft_.rules()[place]);
    return to == place ? kNone : std::min(place, to);
  }

  Index changeRule(Index place, Move move) {
    Indices& conditions = changed_.conditions = order_[place]->conditions;
    const Index at = random_.below(conditions.size());
    if (move == Move::shift) {
      conditions[at] = rows_.vocabulary().drawNeighbour(conditions[at], random_);
    } else if (move == Move::drop) {
      conditions.erase(conditions.begin() + at);
      if (conditions.empty()) return kNone;
    } else {
      // The new condition keeps one of the rule's rows.
      const Index row = drawRow(draft_.stage(place).reaching, order_[place]->matched);
      if (row == kNone) return kNone;
      (move == Move::replace ? conditions[at] : conditions.emplace_back()) = drawMetBy(row);
    }
    draft_.refresh(changed_);
    budget_.spend(conditions.size() * rows_.wordCount() / 2);
    order_[place] = &changed_;
    return place;
  }

  Index insertRule() {
    const Index row = drawRow(draft_.wrong(), rows_.all());
    if (order_.size() >= schedule_.maxRules || row == kNone) return kNone;
    // The new rule must come no later than the rule that now takes the row.
    Index last = 0;
    while (last < order_.size() && !order_[last]->matched.test(row)) ++last;
    if (last < schedule_.leading) return kNone;
    const Index place =
        random_.below(2) == 0 ? last : schedule_.leading + random_.below(last - schedule_.leading + 1);
    grow(row, draft_.stage(place).reaching);
    if (changed_.conditions.empty()) return kNone;
    draft_.refresh(changed_);
    order_.insert(order_.begin() + place, &changed_);
    return place;
  }

  /// Grows changed_ around a row by FOIL's gain. It seeks the rows of that label that are now decided
  /// wrongly, and avoids those of other labels.
  void grow(Index row, const Bitset& reaching) {
    const Index begin = rows_.firstWord(rows_.groupOf(row));
    const Index end = rows_.firstWord(rows_.groupOf(row) + 1);
    open_ = reaching;
    for (Index word = begin; word < end; ++word) open_.words()[word] &= draft_.wrong().words()[word];
    const auto countIn = [&](const Bitset& rows, Index from, Index to) {
      Count count = 0;
      for (; from < to; ++from)
        count += static_cast<Count>(std::popcount(open_.words()[from] & rows.words()[from]));
      return count;
    };
    const auto soughtIn = [&](const Bitset& rows) -> double {
      budget_.spend(rows_.wordCount() + kStepsPerProposal / 2);
      return countIn(rows, begin, end);
    };
    const auto logPurity = [&](const Bitset& rows, double sought) {
      return std::log(sought / (sought + countIn(rows, 0, begin) + countIn(rows, end, rows_.wordCount())));
    };
    changed_.conditions.clear();
    for (Index left = 1 + random_.below(kLongestGrown); left > 0; --left) {
      const double purity = logPurity(open_, soughtIn(open_));
      Index best = kNone;
      double bestGain = 0;
      for (Index tried = 0; tried < kTriesPerCondition && purity < 0; ++tried) {
        const Index id = drawMetBy(row);
        const double sought = soughtIn(rows_.meeting(id));
        // The gain is at most sought · -purity, which spares counting the other labels for most conditions.
        if (sought == 0 || sought * -purity <= bestGain) continue;
        const double gain = sought * (logPurity(rows_.meeting(id), sought) - purity);
        if (gain <= bestGain) continue;
        bestGain = gain;
        best = id;
      }
      if (best == kNone) return;
      changed_.conditions.push_back(best);
      open_ &= rows_.meeting(best);
    }
  }

  /// A random condition that the row meets.
  Index drawMetBy(Index row) {
    const Index attribute = rows_.vocabulary().drawAttribute(random_);
    const Index id = rows_.vocabulary().draw(attribute, rows_[row].codeIn(rows_.data(), attribute), random_);
    return rows_.meeting(id).test(row) ? id : id ^ 1U;
  }

  /// The first row in both sets after a random one, or kNone.
  Index drawRow(const Bitset& some, const Bitset& others) {
    const Index start = random_.below(std::size_t{rows_.wordCount()} * kWordBits);
    for (Index passed = 0, word = start / kWordBits; passed < rows_.wordCount(); ++passed) {
      const Word both =
          std::rotr(some.words()[word] & others.words()[word], static_cast<int>(start % kWordBits));
      if (both != 0)
        return word * kWordBits + (start + static_cast<Index>(std::countr_zero(both))) % kWordBits;
      if (++word == rows_.wordCount()) word = 0;
    }
    return kNone;
  }

  void accept(Index from) {
    std::vector<DraftRule> rules;
    rules.reserve(order_.size());
    for (const DraftRule* rule : order_) rules.push_back(*rule);
    budget_.spend(rules.size() * (2 * rows_.wordCount() + kStepsPerProposal));
    draft_.adopt(std::move(rules), from);
    if (draft_.nats() >= bestNats_) return;
    best_ = draft_.rules();
    bestNats_ = draft_.nats();
  }

  Draft& draft_;
  RowSets& rows_;
  const Schedule& schedule_;
  Random& random_;
  Budget budget_{0};
  std::vector<DraftRule> best_;
  double bestNats_;
  /// The proposal, and the one rule in it that the draft does not have.
  Draft::Order order_;
  DraftRule changed_;
  /// While a rule grows: the rows that it still matches, of those that it seeks or avoids.
  Bitset open_;
};

/// Drops each condition that does not pay for itself, which a search that ran out of steps may have left.
void dropNeedless(Draft& draft) {
  Budget unlimited(INFINITY);
  Draft::Order order;
  for (Index place = 0; place < draft.size(); ++place) {
    for (auto at = draft.rules()[place].conditions.size(); at-- > 0;) {
      DraftRule shorter = draft.rules()[place];
      if (shorter.pinned() || shorter.conditions.size() == 1) break;
      shorter.conditions.erase(shorter.conditions.begin() + static_cast<std::ptrdiff_t>(at));
      draft.refresh(shorter);
      draft.listInto(order);
      order[place] = &shorter;
      if (draft.natsOf(order, place, draft.nats(), unlimited) > draft.nats()) continue;
      std::vector<DraftRule> rules = draft.rules();
      rules[place] = std::move(shorter);
      draft.adopt(std::move(rules), place);
    }
  }
}

}  // namespace

void anneal(Draft& draft, const Schedule& schedule, Random& random, Progress progress) {
  if (!draft.rows().vocabulary().canDraw()) return;
  Annealer annealer(draft, schedule, random);
  for (Index round = 0; round < kRounds; ++round) {
    const double temperature = schedule.heat * std::pow(kCold / schedule.heat, round / (kRounds - 1.0));
    annealer.run(temperature * draft.brevity());
    progress.report(round + 1, kRounds);
  }
  annealer.finish();
  dropNeedless(draft);
}

void dropWeakestRule(Draft& draft) {
  Budget unlimited(INFINITY);
  Draft::Order order;
  Index weakest = kNone;
  double least = INFINITY;
  for (Index place = 0; place < draft.size(); ++place) {
    if (draft.rules()[place].pinned()) continue;
    draft.listInto(order);
    order.erase(order.begin() + place);
    const double nats = draft.natsOf(order, place, least, unlimited);
    if (nats >= least) continue;
    least = nats;
    weakest = place;
  }
  std::vector<DraftRule> rules = draft.rules();
  rules.erase(rules.begin() + weakest);
  draft.adopt(std::move(rules), weakest);
}

}  // namespace roughcut::list
