#include "wasm/bindings/expose.hpp"

#include <string>

namespace roughcut::bindings {
namespace {

/// The code is empty when nothing failed.
struct Failure {
  std::string code;
  std::string message;
};

EMSCRIPTEN_DECLARE_VAL_TYPE(Listener);

Failure failure;

emscripten::val& listener() {
  static emscripten::val current;
  return current;
}

Failure takeFailure() { return std::exchange(failure, {}); }

void listen(const Listener& next) { listener() = static_cast<const emscripten::val&>(next); }

}  // namespace

void fail(const char* code, const char* message) { failure = {code, message}; }

Progress progress() {
  return Progress([](double share) { listener()(share); });
}

EMSCRIPTEN_BINDINGS(expose) {
  emscripten::register_type<Listener>("(share: number) => void");
  // The vectors of numbers that every other file may use. A type is registered once.
  emscripten::register_type<std::vector<std::uint32_t>>("Uint32Array | Uint16Array | Uint8Array | number[]");
  emscripten::register_type<std::vector<std::int32_t>>("Int32Array | number[]");
  emscripten::register_type<std::vector<double>>("Float64Array | number[]");
  emscripten::register_type<std::vector<std::vector<std::uint32_t>>>("(Uint32Array | number[])[]");
  record<Failure>("Failure").field("code", &Failure::code).field("message", &Failure::message);
  emscripten::function("takeFailure", &takeFailure);
  emscripten::function("listen", &listen);
}

}  // namespace roughcut::bindings
