#include "wasm/bindings/convert.hpp"

#include <algorithm>

namespace roughcut::bindings {

const emscripten::val& Names::nameOf(int value) const {
  return names.at(std::ranges::find(values, value) - values.begin());
}

int Names::valueOf(const emscripten::val& name) const {
  const auto same = [&](const emscripten::val& known) { return known.strictlyEquals(name); };
  return values.at(std::ranges::find_if(names, same) - names.begin());
}

void Names::add(const char* name, int value, std::string& type) {
  names.emplace_back(name);
  values.push_back(value);
  type += std::string(type.empty() ? "\"" : " | \"") + name + "\"";
}

}  // namespace roughcut::bindings
