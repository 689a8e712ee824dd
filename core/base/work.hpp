#pragma once

#include <cstddef>
#include <cstdint>

namespace roughcut {

/// Tells a listener what share of a job is done. Cheap to copy; silent by default.
class Progress {
 public:
  using Listener = void (*)(double share);

  Progress() = default;
  explicit Progress(Listener listener) : listener_(listener) {}

  void report(std::size_t done, std::size_t total) const {
    if (listener_ != nullptr) listener_(part(done, total).from_);
  }

  /// The progress of the `index`th of `total` equal parts of this job.
  [[nodiscard]] Progress part(std::size_t index, std::size_t total) const {
    Progress piece = *this;
    piece.span_ = span_ / static_cast<double>(total == 0 ? 1 : total);
    piece.from_ = from_ + piece.span_ * static_cast<double>(index);
    return piece;
  }

 private:
  Listener listener_ = nullptr;
  double from_ = 0;
  double span_ = 1;
};

/// A cap on a search, counted in steps and never in time, so that results repeat on every machine.
class Budget {
 public:
  explicit Budget(double steps) : left_(static_cast<std::int64_t>(steps < 9e18 ? steps : 9e18)) {}

  void spend(std::size_t steps) { left_ -= static_cast<std::int64_t>(steps); }
  void spendAll() { left_ = -1; }
  [[nodiscard]] bool exhausted() const { return left_ < 0; }

 private:
  std::int64_t left_;
};

}  // namespace roughcut
