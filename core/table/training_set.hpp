#pragma once

#include <map>
#include <memory>
#include <type_traits>

#include "core/table/dataset.hpp"

namespace roughcut {

/// A dataset, and all that has been worked out from it so far. A whole table and a training fold are both one
/// of these, so a method cannot treat them differently. No result may depend on what is kept.
class TrainingSet : public Dataset {
 public:
  using Dataset::Dataset;
  TrainingSet(const TrainingSet&) = delete;
  TrainingSet& operator=(const TrainingSet&) = delete;
  ~TrainingSet() = default;

  /// The set's one `T`, such as its Literals. It is made on first use, from the set if it takes one.
  template <class T>
  T& kept() {
    static const char key = 0;
    std::shared_ptr<void>& slot = kept_[&key];
    if (slot) return *static_cast<T*>(slot.get());
    if constexpr (std::is_constructible_v<T, TrainingSet&>)
      slot = std::make_shared<T>(*this);
    else
      slot = std::make_shared<T>();
    return *static_cast<T*>(slot.get());
  }

 private:
  std::map<const void*, std::shared_ptr<void>> kept_;
};

}  // namespace roughcut
