#pragma once

#include <exception>

namespace roughcut {

/// A result that does not exist for this table. Both texts are literals; the message says what to change.
class Error : public std::exception {
 public:
  Error(const char* code, const char* message) : code_(code), message_(message) {}

  [[nodiscard]] const char* code() const noexcept { return code_; }
  [[nodiscard]] const char* what() const noexcept override { return message_; }

 private:
  const char* code_;
  const char* message_;
};

}  // namespace roughcut
