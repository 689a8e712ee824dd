#pragma once

// How C++ values cross to JavaScript as plain, typed data that needs no delete(): vectors of numbers as typed
// arrays, other vectors as arrays, structs as objects, and enums as strings. Everything is copied.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <string>
#include <type_traits>
#include <vector>

namespace roughcut::bindings {

template <class Enum>
std::vector<std::string>& namesOf() {
  static std::vector<std::string> names;
  return names;
}

/// Registers a struct as an object type, and a vector of it as an array. Chain `.field()` calls to the
/// result.
template <class Struct>
emscripten::value_object<Struct> record(const char* name) {
  emscripten::register_type<std::vector<Struct>>((std::string(name) + "[]").c_str());
  return emscripten::value_object<Struct>(name);
}

/// Registers an enum as a union of strings, one for each enumerator in order.
template <class Enum>
void choice(std::initializer_list<const char*> names) {
  std::string type;
  for (const char* name : names) {
    namesOf<Enum>().emplace_back(name);
    type += std::string(type.empty() ? "\"" : " | \"") + name + "\"";
  }
  emscripten::register_type<Enum>(type.c_str());
}

}  // namespace roughcut::bindings

namespace emscripten::internal {

template <class T>
struct BindingType<std::vector<T>> {
  using WireType = BindingType<val>::WireType;

  static WireType toWireType(const std::vector<T>& items, rvp::default_tag tag) {
    if constexpr (std::is_arithmetic_v<T>) {
      return BindingType<val>::toWireType(
          val(typed_memory_view(items.size(), items.data())).call<val>("slice"), tag);
    } else {
      val array = val::array();
      for (const T& item : items) array.call<void>("push", item);
      return BindingType<val>::toWireType(std::move(array), tag);
    }
  }

  static std::vector<T> fromWireType(WireType wire) {
    const val array = BindingType<val>::fromWireType(wire);
    if constexpr (std::is_arithmetic_v<T>)
      return convertJSArrayToNumberVector<T>(array);
    else
      return vecFromJSArray<T>(array);
  }
};

template <class Enum>
struct BindingType<Enum, std::enable_if_t<std::is_enum_v<Enum> && !std::is_const_v<Enum>>> {
  using WireType = BindingType<val>::WireType;

  static WireType toWireType(Enum value, rvp::default_tag tag) {
    return BindingType<val>::toWireType(
        val(roughcut::bindings::namesOf<Enum>()[static_cast<std::size_t>(value)]), tag);
  }

  static Enum fromWireType(WireType wire) {
    const auto& names = roughcut::bindings::namesOf<Enum>();
    return static_cast<Enum>(
        std::ranges::find(names, BindingType<val>::fromWireType(wire).as<std::string>()) - names.begin());
  }
};

}  // namespace emscripten::internal
