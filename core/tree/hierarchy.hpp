#pragma once

#include <span>
#include <vector>

#include "core/base/types.hpp"

namespace roughcut {

/// A concept tree, or a lattice when a concept has several parents. Concept 0 is the root, ANY.
class Hierarchy {
 public:
  static constexpr Index kRoot = 0;

  /// No concepts at all: what a column without a tree has.
  Hierarchy() = default;
  /// Each concept's parents, which must come before it.
  explicit Hierarchy(std::vector<Indices> parents);

  [[nodiscard]] Index size() const { return static_cast<Index>(parents_.size()); }
  [[nodiscard]] const Indices& parents(Index node) const { return parents_[node]; }
  [[nodiscard]] const Indices& children(Index node) const { return children_[node]; }
  /// The length of the longest path from the root, so a concept is deeper than each of its parents.
  [[nodiscard]] Index depth(Index node) const { return depths_[node]; }
  /// The concept and all above it, root included, in rising order.
  [[nodiscard]] const Indices& lineage(Index node) const { return lineages_[node]; }

  /// Whether `node` is `ancestor` or lies below it.
  [[nodiscard]] bool isUnder(Index node, Index ancestor) const;
  /// The deepest concept that all of `nodes` lie under; of equally deep ones, the first.
  [[nodiscard]] Index commonAncestor(std::span<const Index> nodes) const;

 private:
  std::vector<Indices> parents_;
  std::vector<Indices> children_;
  std::vector<Indices> lineages_;
  Indices depths_;
};

}  // namespace roughcut
