#include "core/ranking/box_tree.hpp"

#include <algorithm>
#include <array>

namespace roughcut {
namespace {

constexpr Index kLeafSize = 8;
constexpr Index kMaxDepth = 64;
constexpr Index kSampleSize = 16;
/// Attributes that count for nothing alone still count in company.
constexpr double kMinInfluence = 0.02;

}  // namespace

BoxTree::BoxTree(const Match& match, Scorer& scorer)
    : match_(&match),
      scorer_(&scorer),
      items_(firstIndices(match.data().size())),
      gaps_(std::size_t{2} * (kMaxDepth + 1), Gaps(match.data().attributeCount())) {
  addNode(0, match.data().size());
}

std::span<const CodeRange> BoxTree::boxOf(Index node) const {
  const std::size_t width = match_->data().attributeCount();
  return std::span(boxes_).subspan(node * width, width);
}

void BoxTree::addNode(Index begin, Index end) {
  nodes_.push_back({begin, end, end - begin <= kLeafSize ? kNone : 0});
  for (Index attribute = 0; attribute < match_->data().attributeCount(); ++attribute) {
    const std::span<const Index> codes = match_->data().codes(attribute);
    CodeRange range;
    for (Index at = begin; at < end; ++at)
      range = {std::min(range.least, codes[items_[at]]), std::max(range.greatest, codes[items_[at]])};
    boxes_.push_back(range);
  }
}

/// The attribute in which sampled pairs of the node's items differ at the greatest cost; kNone if none
/// varies.
Index BoxTree::widestAttribute(Index node) const {
  const auto [begin, end, children] = nodes_[node];
  const Index half = (end - begin) / 2;
  const Index stride = half / kSampleSize + 1;
  Index widest = kNone;
  double greatest = -1;
  for (Index attribute = 0; attribute < match_->data().attributeCount(); ++attribute) {
    if (boxOf(node)[attribute].least == boxOf(node)[attribute].greatest) continue;
    const std::span<const Index> codes = match_->data().codes(attribute);
    double width = 0;
    for (Index at = 0; at < half; at += stride) {
      const Index other = begin + half + (at * 7 + half / 3) % half;
      width += gapOf(match_->distances()[attribute].between(codes[items_[begin + at]], codes[items_[other]]));
    }
    width *= kMinInfluence + scorer_->influence(attribute);
    if (width <= greatest) continue;
    greatest = width;
    widest = attribute;
  }
  return widest;
}

void BoxTree::split(Index node) {
  const Index attribute = widestAttribute(node);
  if (attribute == kNone) {
    nodes_[node].children = kNone;
    return;
  }
  const auto [begin, end, children] = nodes_[node];
  const std::span<const Index> codes = match_->data().codes(attribute);
  Indices sample;
  for (Index at = begin; at < end; at += (end - begin) / (2 * kSampleSize) + 1)
    sample.push_back(codes[items_[at]]);
  std::sort(sample.begin(), sample.end());
  const Index cut = std::max(sample[sample.size() / 2], boxOf(node)[attribute].least + 1);
  const auto upper = std::partition(items_.begin() + begin, items_.begin() + end,
                                    [&](Index item) { return codes[item] < cut; });
  const auto middle = static_cast<Index>(upper - items_.begin());
  addNode(begin, middle);
  addNode(middle, end);
  nodes_[node].children = static_cast<Index>(nodes_.size()) - 2;
}

void BoxTree::visit(Index node, Index depth, Shortlist& list) {
  if (nodes_[node].children == 0 && depth < kMaxDepth) split(node);
  const auto [begin, end, children] = nodes_[node];
  Gaps* gaps = &gaps_[std::size_t{2} * depth];
  if (children == 0 || children == kNone) {
    for (Index at = begin; at < end; ++at)
      list.offer(items_[at], *gaps, match_->gapsOf(items_[at], *gaps), *scorer_);
    return;
  }
  const std::array sums{match_->leastGaps(boxOf(children), gaps[0]),
                        match_->leastGaps(boxOf(children + 1), gaps[1])};
  const Index nearer = sums[1] < sums[0] ? 1 : 0;
  for (const Index side : {nearer, 1 - nearer}) {
    const double limit = list.limit(sums[side]);
    if (limit >= 0 && (sums[side] == 0 || !scorer_->surelyAbove(gaps[side], limit)))
      visit(children + side, depth + 1, list);
  }
}

}  // namespace roughcut
