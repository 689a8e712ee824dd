#pragma once

#include <vector>

#include "core/base/random.hpp"
#include "core/cuts/cuts.hpp"
#include "core/rules/literal.hpp"

namespace roughcut::list {

/// The conditions that a list may use, by id. They come in pairs of opposites, so `id ^ 1` is the other of
/// the pair, and a column's thresholds rise from pair to pair. A concept of a column's tree has no opposite,
/// and is paired with itself.
class Vocabulary {
 public:
  explicit Vocabulary(const Dataset& data);

  /// Takes in a condition of a pinned rule. It costs nothing, and is never drawn.
  Index addGiven(const Literal& literal);

  [[nodiscard]] Index size() const { return static_cast<Index>(literals_.size()); }
  [[nodiscard]] const Literal& operator[](Index id) const { return literals_[id]; }
  /// The nats that it takes to name a condition: its column, and then it among that column's.
  [[nodiscard]] double natsOf(Index id) const { return id < nats_.size() ? nats_[id] : 0; }

  [[nodiscard]] bool canDraw() const { return !attributes_.empty(); }
  [[nodiscard]] Index drawAttribute(Random& random) const {
    return attributes_[random.below(attributes_.size())];
  }
  /// A condition on an attribute. Half of the time it is `=` this code, if that is one.
  [[nodiscard]] Index draw(Index attribute, Index code, Random& random) const;
  /// The same test at a threshold nearby, or else another condition on the attribute.
  [[nodiscard]] Index drawNeighbour(Index id, Random& random) const;

 private:
  /// One attribute's ids.
  struct Range {
    Index first = 0;
    Index size = 0;
    /// For each code, the id of `=` that value, or kNone.
    Indices equals;
  };

  void addPair(const Literal& one, const Literal& other);
  void addValues(const Dataset& data, Index attribute);

  std::vector<Literal> literals_;
  std::vector<double> nats_;
  std::vector<Range> ranges_;
  /// Those that have a condition.
  Indices attributes_;
};

}  // namespace roughcut::list
