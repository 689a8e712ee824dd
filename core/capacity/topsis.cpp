#include "core/capacity/topsis.hpp"

#include <cmath>

namespace roughcut {

std::vector<double> topsisScores(const Criteria& criteria, const std::vector<double>& weights) {
  const Dataset& data = criteria.data();
  std::vector<double> toBest(data.size());
  std::vector<double> toWorst(data.size());
  const auto square = [](double value) { return value * value; };
  for (Index at = 0; at < criteria.size(); ++at) {
    const Criterion& criterion = criteria.list()[at];
    if (criterion.least == criterion.greatest) continue;
    double squares = 0;
    for (Index item = 0; item < data.size(); ++item)
      squares += data.counts()[item] * square(criteria.number(item, criterion));
    const double range = weights[at] * (criterion.greatest - criterion.least) / std::sqrt(squares);
    for (Index item = 0; item < data.size(); ++item) {
      const double place = placeInRange(criteria.number(item, criterion), criterion);
      toBest[item] += square(range * (1 - place));
      toWorst[item] += square(range * place);
    }
  }
  std::vector<double> scores(data.size());
  for (Index item = 0; item < data.size(); ++item) {
    const double worst = std::sqrt(toWorst[item]);
    scores[item] = toBest[item] == 0 ? 1 : worst / (worst + std::sqrt(toBest[item]));
  }
  return scores;
}

}  // namespace roughcut
