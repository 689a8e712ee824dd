#include "core/capacity/fit.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace roughcut {
namespace {

/// Shares of the common scale, tried in turn. The last stands for "ahead at all".
constexpr std::array kMargins{0.05, 0.01, 1e-3, 1e-4, 1e-6};

Lead leadOf(const Criteria& criteria, const Preference& preference) {
  Lead lead(termCount(criteria.size()));
  if (preference.ofCriteria) {
    lead[preference.better] += 1;
    lead[preference.worse] -= 1;
    return lead;
  }
  const Terms better = integralTerms(criteria.values(criteria.data().itemOf(preference.better)));
  const Terms worse = integralTerms(criteria.values(criteria.data().itemOf(preference.worse)));
  for (std::size_t at = 0; at < lead.size(); ++at) lead[at] = (better[at] - worse[at]) / criteria.span();
  return lead;
}

Solution meetAll(const Demands& demands) {
  Budget unlimited(INFINITY);
  return leastVariance(demands, firstIndices(demands.leads.size()), unlimited);
}

}  // namespace

CapacityFit fitCapacity(const Criteria& criteria, const std::vector<Preference>& preferences,
                        std::optional<double> margin) {
  Demands demands{criteria.size(), {}};
  for (const Preference& preference : preferences) demands.leads.push_back(leadOf(criteria, preference));
  const std::vector<double> margins =
      margin ? std::vector{*margin / criteria.span()} : std::vector(kMargins.begin(), kMargins.end());
  Solution solution;
  for (const double share : margins) {
    demands.margin = share;
    solution = meetAll(demands);
    if (solution.capacity) return {std::move(solution.capacity), std::move(demands), {}};
  }
  Conflict conflict = smallestConflict(demands, std::move(solution.conflict));
  return {std::nullopt, std::move(demands), std::move(conflict)};
}

bool weightedMeanFits(Demands demands) {
  demands.additive = true;
  demands.margin = std::min(demands.margin, kMargins.back());
  return meetAll(demands).capacity.has_value();
}

}  // namespace roughcut
