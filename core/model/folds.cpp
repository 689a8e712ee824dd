#include "core/model/folds.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/base/random.hpp"

namespace roughcut {
namespace {

/// Of a set of equal rows, this many are shuffled one by one. Any more are dealt evenly, so that a count of a
/// million costs no more than a count of ten.
constexpr Count kShuffledCopies = 10;

/// Deals rows to the folds in turn, like cards, and keeps the first few hands.
class Dealer {
 public:
  Dealer(Index folds, Index kept) : folds_(folds), hands_(kept) {}

  void deal(Index row, Count copies) {
    for (Index step = 0; step < std::min(copies, folds_); ++step) {
      const Index fold = (next_ + step) % folds_;
      if (fold < hands_.size()) hands_[fold][row] += copies / folds_ + (step < copies % folds_ ? 1 : 0);
    }
    next_ = (next_ + copies % folds_) % folds_;
  }

  [[nodiscard]] std::vector<Fold> folds() const {
    std::vector<Fold> folds;
    for (const auto& hand : hands_) {
      Fold& fold = folds.emplace_back();
      for (const auto& [row, count] : hand) {
        fold.rows.push_back(row);
        fold.counts.push_back(count);
      }
    }
    return folds;
  }

 private:
  Index folds_;
  Index next_ = 0;
  std::vector<std::map<Index, Count>> hands_;
};

}  // namespace

std::vector<Fold> stratifiedFolds(const Dataset& data, Index count, std::uint32_t seed, Count sample) {
  if (data.size() == 0) return {};
  const double share = std::min(1.0, static_cast<double>(sample) / data.total());
  const Index toFitSample = std::min(data.size(), static_cast<Index>(std::round(1 / share)));
  const Index made = std::min(data.total(), std::max(count, toFitSample));
  Dealer dealer(made, std::max(Index{1}, static_cast<Index>(std::round(made * share))));
  Random random(seed);
  for (Index classIndex = 0; classIndex < data.classCount(); ++classIndex) {
    Indices shuffled;
    for (Index item = data.classStart(classIndex); item < data.classStart(classIndex + 1); ++item) {
      Count room = kShuffledCopies;
      for (const Index row : data.rowsOf(item)) {
        const Count copies = std::min(room, data.rowCounts()[row]);
        room -= copies;
        shuffled.insert(shuffled.end(), copies, row);
        dealer.deal(row, data.rowCounts()[row] - copies);
      }
    }
    random.shuffle(shuffled);
    for (const Index row : shuffled) dealer.deal(row, 1);
  }
  return dealer.folds();
}

std::vector<Fold> leaveOneOut(const Dataset& data) {
  std::vector<Fold> folds;
  for (Index row = 0; row < data.table().rowCount(); ++row) {
    if (data.itemOf(row) != kNone) folds.push_back({{row}, {1}, data.rowCounts()[row]});
  }
  return folds;
}

std::vector<Fold> givenFolds(const Dataset& data, const Indices& foldOfRow) {
  std::vector<Fold> folds(foldOfRow.size());
  for (Index row = 0; row < foldOfRow.size(); ++row) {
    if (data.itemOf(row) == kNone) continue;
    folds[foldOfRow[row]].rows.push_back(row);
    folds[foldOfRow[row]].counts.push_back(data.rowCounts()[row]);
  }
  std::erase_if(folds, [](const Fold& fold) { return fold.rows.empty(); });
  return folds;
}

std::vector<Count> countsWithout(const Dataset& data, const Fold& fold) {
  std::vector<Count> counts = data.rowCounts();
  for (std::size_t at = 0; at < fold.rows.size(); ++at) counts[fold.rows[at]] -= fold.counts[at];
  return counts;
}

}  // namespace roughcut
