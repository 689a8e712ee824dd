#include "core/capacity/criteria.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/error.hpp"

namespace roughcut {
namespace {

/// A customary scale of marks. A column is on it when its highest mark is above `above` and at most `full`.
struct Marks {
  double above;
  double full;
};
constexpr std::array<Marks, 5> kMarks{{{0.1, 1}, {2, 5}, {5, 10}, {10, 20}, {50, 100}}};

double reach(const Criterion& criterion) { return std::max(-criterion.least, criterion.greatest); }

}  // namespace

double placeInRange(double number, const Criterion& criterion) {
  if (criterion.least == criterion.greatest) return 1;
  const double gain = criterion.cost ? criterion.greatest - number : number - criterion.least;
  return std::clamp(gain / (criterion.greatest - criterion.least), 0.0, 1.0);
}

Criteria::Criteria(const Dataset& data, Scaling scaling) : data_(&data), scaling_(scaling) {
  data.requireRows();
  double least = INFINITY;
  double greatest = -INFINITY;
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
    const Column& column = data.column(attribute);
    if (column.numbers.empty()) continue;
    const auto [first, last] = std::ranges::minmax(data.codes(attribute));
    if (last == column.missingCode())
      throw Error("not-a-number", "To rank the rows, give every criterion a value in every row.");
    list_.push_back(
        {attribute, column.direction == Direction::cost, column.numbers[first], column.numbers[last]});
    least = std::min(least, list_.back().least);
    greatest = std::max(greatest, list_.back().greatest);
  }
  if (list_.empty()) {
    throw Error(
        "not-a-number",
        "No column holds numbers, so the rows cannot be ranked. Add one, or give a column's values an "
        "order.");
  }

  if (scaling == Scaling::automatic) scaling_ = onOneScale() ? Scaling::none : Scaling::range;
  if (scaling_ == Scaling::none && (least < 0 || greatest > 1)) {
    low_ = least;
    span_ = least < greatest ? greatest - least : 1;
  }
  values_.reserve(std::size_t{data.size()} * size());
  for (Index item = 0; item < data.size(); ++item) {
    for (const Criterion& criterion : list_) values_.push_back(scaled(number(item, criterion), criterion));
  }
}

double Criteria::number(Index item, const Criterion& criterion) const {
  return data_->column(criterion.attribute).numbers[data_->codes(criterion.attribute)[item]];
}

double Criteria::tieTolerance() const { return kTieTolerance * (std::abs(low_) + span_); }

bool Criteria::onOneScale() const {
  return std::ranges::any_of(kMarks, [&](const Marks& marks) {
    return std::ranges::all_of(list_, [&](const Criterion& criterion) {
      return !criterion.cost && reach(criterion) > marks.above && reach(criterion) <= marks.full;
    });
  });
}

double Criteria::scaled(double number, const Criterion& criterion) const {
  if (scaling_ == Scaling::range) return placeInRange(number, criterion);
  return criterion.cost ? low_ + span_ - (number - low_) : number;
}

}  // namespace roughcut
