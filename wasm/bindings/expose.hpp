#pragma once

#include <new>
#include <stdexcept>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/work.hpp"
#include "wasm/bindings/convert.hpp"

namespace roughcut::bindings {

/// Leaves a failure for JavaScript to collect with takeFailure().
void fail(const char* code, const char* message);

/// Reports to the listener that JavaScript set with listen().
Progress progress();

/// An exception that reached JavaScript would lose its message and leak stack, so every call is caught here.
template <auto Function>
struct Guarded;

template <class Result, class... Args, Result (*Function)(Args...)>
struct Guarded<Function> {
  static Result call(Args... args) {
    try {
      return Function(std::forward<Args>(args)...);
    } catch (const Error& error) {
      fail(error.code(), error.what());
    } catch (const std::bad_alloc&) {
      fail("out-of-memory", "");
    } catch (const std::length_error&) {
      fail("out-of-memory", "");
    } catch (const std::exception& error) {
      fail("internal", error.what());
    }
    return Result();
  }
};

/// Makes a function callable from JavaScript.
template <auto Function>
void expose(const char* name) {
  emscripten::function(name, &Guarded<Function>::call);
}

}  // namespace roughcut::bindings
