#pragma once

// The dominance-based rough set approach (Greco, Matarazzo and Słowiński, 2001).

#include <cstdint>
#include <span>
#include <vector>

#include "core/table/dataset.hpp"

namespace roughcut {

/// Which unions of grades are meant: "at least t", or "at most t".
enum class Side : std::uint8_t { atLeast, atMost };

/// A dataset's items, with every criterion and the grades numbered so that more is better. For `atMost` all
/// of them are reversed, which turns "at most" into "at least": every algorithm here is written for that one
/// side.
///
/// An item's *key* on an attribute is its value in this numbering. A missing cell has the greatest key.
/// Grades that label no item are passed over. The dataset must outlive it.
class Preference {
 public:
  /// Throws the Error that says what the table lacks: rows, an ordered decision, or a direction.
  Preference(const Dataset& data, Side side);

  [[nodiscard]] const Dataset& data() const { return *data_; }
  [[nodiscard]] Side side() const { return side_; }

  [[nodiscard]] Index gradeCount() const { return data_->classCount(); }
  [[nodiscard]] Index gradeOf(Index item) const { return classGrades_[data_->classes()[item]]; }
  [[nodiscard]] Index conceptOf(Index grade) const { return data_->classConcept(gradeClasses_[grade]); }
  /// A grade's items are one run, from its first to its end.
  [[nodiscard]] Index firstOf(Index grade) const { return data_->classStart(gradeClasses_[grade]); }
  [[nodiscard]] Index endOf(Index grade) const { return data_->classStart(gradeClasses_[grade] + 1); }
  /// The union "at least `grade`".
  [[nodiscard]] Bitset itemsFrom(Index grade) const;
  /// The sum of the counts outside that union.
  [[nodiscard]] Count totalBelow(Index grade) const { return totalsBelow_[grade]; }
  /// The greatest count that is at most `epsilon` of it.
  [[nodiscard]] Count tolerance(Index grade, double epsilon) const;

  [[nodiscard]] bool directed(Index attribute) const {
    return data_->column(attribute).direction != Direction::none;
  }
  /// Whether keys fall as the attribute's codes rise.
  [[nodiscard]] bool reversed(Index attribute) const;
  [[nodiscard]] std::span<const Index> keys(Index attribute) const { return keys_[attribute]; }
  [[nodiscard]] Index missingKey(Index attribute) const { return data_->column(attribute).missingCode(); }
  [[nodiscard]] Index codeOf(Index attribute, Index key) const;

  /// Whether `key` is at least as good as `least` on a criterion, or equal to it on another attribute. A
  /// missing cell on either side passes.
  [[nodiscard]] bool reaches(Index attribute, Index key, Index least) const {
    const Index missing = missingKey(attribute);
    return key == least || key == missing || least == missing || (key > least && directed(attribute));
  }
  /// The items that reach a key.
  [[nodiscard]] Bitset reaching(Index attribute, Index least) const;
  /// The cone of the items that dominate an item on these attributes, itself among them.
  [[nodiscard]] Bitset dominating(Index item, std::span<const Index> attributes) const;

 private:
  const Dataset* data_;
  Side side_;
  Indices gradeClasses_;
  Indices classGrades_;
  std::vector<Count> totalsBelow_;
  std::vector<Indices> keys_;
};

/// A dataset seen from both sides.
struct Preferences {
  explicit Preferences(const Dataset& data) : up(data, Side::atLeast), down(data, Side::atMost) {}

  Preference up;
  Preference down;
};

/// The classes of a dataset from the worst grade to the best. Throws if some class is not among the grades.
Indices classesByGrade(const Dataset& data, const Indices& gradeConcepts);

}  // namespace roughcut
