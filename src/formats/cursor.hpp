#pragma once

#include "base/error.hpp"
#include "base/text.hpp"

namespace tapet::formats {

/// Follows a text byte by byte to know the line and column, in characters, that an editor would show.
class Cursor {
 public:
  explicit Cursor(Place start = {.line = 1, .column = 1}) : place_(start) {}

  /// Where the next character stands.
  [[nodiscard]] Place place() const { return place_; }

  void pass(char byte) {
    if (byte == '\n') {
      ++place_.line;
      place_.column = 1;
    } else if (startsCharacter(byte)) {
      ++place_.column;
    }
  }

 private:
  Place place_;
};

}  // namespace tapet::formats
