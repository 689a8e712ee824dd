#pragma once

#include <vector>

#include "core/ranking/shortlist.hpp"

namespace roughcut {

/// A k-d tree over the items, for deciding many cases. Each node knows the range of each attribute among its
/// items, which bounds their costs all at once. A node is split when a search first enters it.
class BoxTree {
 public:
  /// The match and the scorer must outlive it.
  BoxTree(const Match& match, Scorer& scorer);

  /// Offers the list every item that may get in, for the match's case.
  void search(Shortlist& list) { visit(0, 0, list); }

 private:
  struct Node {
    Index begin = 0;
    Index end = 0;
    /// The first of two; 0 until the node is split, and kNone for a leaf.
    Index children = 0;
  };

  [[nodiscard]] std::span<const CodeRange> boxOf(Index node) const;
  void addNode(Index begin, Index end);
  [[nodiscard]] Index widestAttribute(Index node) const;
  void split(Index node);
  void visit(Index node, Index depth, Shortlist& list);

  const Match* match_;
  Scorer* scorer_;
  Indices items_;
  std::vector<Node> nodes_;
  std::vector<CodeRange> boxes_;
  /// Two for each depth of the search.
  std::vector<Gaps> gaps_;
};

}  // namespace roughcut
