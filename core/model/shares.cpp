#include "core/model/shares.hpp"

#include <algorithm>
#include <cmath>

namespace roughcut {

std::vector<double> classShares(const Dataset& data) {
  std::vector<double> shares(data.classCount());
  for (Index classIndex = 0; classIndex < shares.size(); ++classIndex)
    shares[classIndex] = static_cast<double>(data.classTotal(classIndex)) / data.total();
  return shares;
}

std::vector<double> conceptShares(const Dataset& data, std::span<const double> shares) {
  const Hierarchy& tree = data.table().tree;
  std::vector<double> sums(tree.size());
  for (Index classIndex = 0; classIndex < shares.size(); ++classIndex) {
    for (const Index node : tree.lineage(data.classConcept(classIndex))) sums[node] += shares[classIndex];
  }
  return sums;
}

std::vector<double> softmax(std::vector<double> logits) {
  const double greatest = std::ranges::max(logits);
  double total = 0;
  for (double& value : logits) total += value = std::exp(value - greatest);
  for (double& value : logits) value /= total;
  return logits;
}

Answer majorityAnswer(const Dataset& data) {
  Answer answer;
  answer.shares = classShares(data);
  answer.decision =
      data.classConcept(static_cast<Index>(std::ranges::max_element(answer.shares) - answer.shares.begin()));
  return answer;
}

}  // namespace roughcut
