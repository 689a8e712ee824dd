#pragma once

// How C++ values cross to JavaScript as plain, typed data that needs no delete(): vectors of numbers as typed
// arrays, other vectors as arrays, structs as objects, and enums as strings. Everything is copied.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <string>
#include <type_traits>
#include <variant>
#include <vector>

namespace roughcut::bindings {

template <class Enum>
struct Named {
  const char* name;
  Enum value;
};

/// An enum's names, as strings that JavaScript already holds.
struct Names {
  std::vector<emscripten::val> names;
  std::vector<int> values;

  [[nodiscard]] const emscripten::val& nameOf(int value) const;
  [[nodiscard]] int valueOf(const emscripten::val& name) const;
  /// Also adds it to a union type.
  void add(const char* name, int value, std::string& type);
};

template <class Enum>
Names& namesOf() {
  static Names names;
  return names;
}

/// Registers a struct as an object type, and a vector of it as an array. Chain `.field()` calls to the
/// result.
template <class Struct>
emscripten::value_object<Struct> record(const char* name) {
  emscripten::register_type<std::vector<Struct>>((std::string(name) + "[]").c_str());
  return emscripten::value_object<Struct>(name);
}

/// Registers an enum as a union of strings.
template <class Enum>
void choice(std::initializer_list<Named<Enum>> enumerators) {
  std::string type;
  for (const auto& [name, value] : enumerators) namesOf<Enum>().add(name, static_cast<int>(value), type);
  emscripten::register_type<Enum>(type.c_str());
}

/// Registers a variant of records that JavaScript passes in, each as `{ Name: record }` under its kName.
template <class... Structs>
void oneOf(const std::variant<Structs...>* /*variant*/) {
  std::string type;
  ((type += std::string(type.empty() ? "{ " : " | { ") + Structs::kName + ": " + Structs::kName + " }"), ...);
  emscripten::register_type<std::variant<Structs...>>(type.c_str());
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
    return BindingType<val>::toWireType(roughcut::bindings::namesOf<Enum>().nameOf(static_cast<int>(value)),
                                        tag);
  }

  static Enum fromWireType(WireType wire) {
    return static_cast<Enum>(
        roughcut::bindings::namesOf<Enum>().valueOf(BindingType<val>::fromWireType(wire)));
  }
};

template <class... Structs>
struct BindingType<std::variant<Structs...>> {
  using WireType = BindingType<val>::WireType;

  static std::variant<Structs...> fromWireType(WireType wire) {
    const val given = BindingType<val>::fromWireType(wire);
    std::variant<Structs...> chosen;
    ((given.hasOwnProperty(Structs::kName) ? void(chosen = given[Structs::kName].template as<Structs>())
                                           : void()),
     ...);
    return chosen;
  }
};

}  // namespace emscripten::internal
