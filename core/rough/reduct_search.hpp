#pragma once

#include <span>
#include <vector>

#include "core/base/bitset.hpp"
#include "core/base/work.hpp"

namespace roughcut {

struct ReductList {
  /// Shortest first, then by earliest columns. Each is in column order. Never empty.
  std::vector<Indices> reducts;
  /// False when the limit or the work budget ended the search.
  bool complete = true;
  /// From all(): for each attribute, the share of the reducts that hold it.
  std::vector<double> frequency = {};
  /// How many reducts were drawn to estimate that; 0 when the list is complete, and the shares are exact.
  Index sampled = 0;
};

/// Lists the minimal sets of attributes that keep what all of them give. A subclass says what that is.
///
/// Reducts are the minimal sets that meet every difference set: a set of attributes of which at least one is
/// needed, such as those on which two items with different labels differ. The search is MMCS (Murakami and
/// Uno, 2014). It starts with no difference set. A candidate that meets all the known ones is checked, and a
/// failed check supplies new ones. Birnick, Bläsius, Friedrich, Naumann, Papenbrock and Schirneck (2020) show
/// that one such pass misses nothing.
class ReductFinder {
 public:
  /// About a second of work.
  static constexpr double kSteps = 6e8;

  virtual ~ReductFinder() = default;

  [[nodiscard]] virtual Index attributeCount() const = 0;
  /// The attributes that every reduct holds.
  [[nodiscard]] virtual const Indices& core() const = 0;
  /// One reduct, found quickly.
  [[nodiscard]] virtual Indices greedy(Progress progress = {}) = 0;
  /// A few difference sets that the core and the `chosen` attributes do not meet; none if these lose nothing.
  /// Adds its work to `steps`.
  [[nodiscard]] virtual std::vector<Bitset> missedBy(std::span<const Index> chosen, std::size_t& steps) = 0;

  /// Up to `limit` reducts, which is at least 1.
  [[nodiscard]] ReductList all(Index limit, Progress progress = {}, double steps = kSteps);
  /// One reduct. If the list is complete, no reduct is smaller.
  [[nodiscard]] ReductList smallest(Progress progress = {}, double steps = kSteps);
};

}  // namespace roughcut
