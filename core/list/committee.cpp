#include "core/list/committee.hpp"

#include <algorithm>
#include <numeric>

namespace roughcut::list {

void Committee::add(const Draft& draft) {
  const RowSets& rows = draft.rows();
  if (members_.empty()) rows.all().forEach([&](Index bit) { rows_.emplace_back(bit, rows[bit]); });
  members_.push_back({std::vector<Voter>(draft.size() + 1), draft.stage(0).reaching});
  std::vector<Voter>& list = members_.back().rules;
  for (Index place = 0; place <= draft.size(); ++place) {
    Bitset taken = draft.stage(place).reaching;
    if (place < draft.size()) {
      taken &= draft.rules()[place].matched;
      list[place].conditions = draft.rules()[place].conditions;
    }
    std::vector<Count> counts(data_.classCount());
    taken.forEach([&](Index bit) { ++counts[data_.classes()[rows[bit].item]]; });
    // A rule of few rows has a little less say.
    const double total = taken.count() + 1;
    for (Index classIndex = 0; classIndex < counts.size(); ++classIndex) {
      if (counts[classIndex] > 0) list[place].shares.emplace_back(classIndex, counts[classIndex] / total);
    }
  }
}

std::vector<double> Committee::vote(const Row& row, const Indices& labels, Index bit) const {
  const auto holds = [&](Index id) {
    const Literal& literal = vocabulary_[id];
    const Column& column = data_.column(literal.attribute);
    return literal.holds(column, Cell::of(column, row.codeIn(data_, literal.attribute)));
  };
  std::vector<double> votes(data_.table().tree.size());
  for (const auto& [rules, seen] : members_) {
    if (bit != kNone && seen.test(bit)) continue;
    const Voter* voter = rules.data();
    while (!std::ranges::all_of(voter->conditions, holds)) ++voter;
    for (const auto& [classIndex, share] : voter->shares) votes[labels[classIndex]] += share;
  }
  return votes;
}

void Committee::label(std::vector<Row>& blends, const Indices& labels) const {
  for (Row& blend : blends) {
    const std::vector<double> votes = vote(blend, labels);
    const auto most = std::ranges::max_element(votes);
    blend.label = *most > 0 ? static_cast<Index>(most - votes.begin()) : labels[data_.classes()[blend.item]];
  }
}

Committee::Showing Committee::onUnseenRows(const Indices& labels) const {
  std::vector<double> shares(data_.table().tree.size());
  for (Index at = 0; at < data_.classCount(); ++at)
    shares[labels[at]] += static_cast<double>(data_.classTotal(at)) / data_.total();
  double rows = 0;
  double right = 0;
  double brierGain = 0;
  for (const auto& [bit, row] : rows_) {
    const std::vector<double> votes = vote(row, labels, bit);
    const double total = std::accumulate(votes.begin(), votes.end(), 0.0);
    if (total == 0) continue;
    const Index actual = labels[data_.classes()[row.item]];
    ++rows;
    right += std::ranges::max_element(votes) == votes.begin() + actual ? 1 : 0;
    for (Index label = 0; label < votes.size(); ++label) {
      const double truth = label == actual ? 1 : 0;
      const double vote = votes[label] / total;
      brierGain += (shares[label] - vote) * (shares[label] + vote - 2 * truth);
    }
  }
  return {rows > 0 ? right / rows : 1, brierGain > 0};
}

}  // namespace roughcut::list
