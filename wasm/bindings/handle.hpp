#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "core/table/dataset.hpp"

namespace roughcut::bindings {

/// An open table inside WebAssembly: the one object that JavaScript must delete.
class Handle {
 public:
  Table table;

  /// The table's dataset. Finish the table first.
  const Dataset& data() {
    if (!data_) data_ = std::make_unique<Dataset>(table);
    return *data_;
  }

  /// The handle's one `T`, made from the dataset on first use, so that later calls reuse what it has
  /// computed.
  template <class T>
  T& kept() {
    static const char key = 0;
    std::shared_ptr<void>& slot = kept_[&key];
    if (!slot) slot = std::make_shared<T>(data());
    return *static_cast<T*>(slot.get());
  }

 private:
  std::unique_ptr<Dataset> data_;
  std::unordered_map<const void*, std::shared_ptr<void>> kept_;
};

/// Cases one after another, each with a cell for every column.
struct Cases {
  Index count = 0;
  std::vector<std::int32_t> codes;
  std::vector<double> numbers;

  [[nodiscard]] Case at(Index index) const {
    Case cells(codes.size() / count);
    for (std::size_t column = 0; column < cells.size(); ++column) {
      cells[column] = {codes[index * cells.size() + column], numbers[index * cells.size() + column]};
    }
    return cells;
  }
};

}  // namespace roughcut::bindings
