#pragma once

#include <algorithm>
#include <string_view>

#include "base/error.hpp"
#include "base/text/text.hpp"

namespace tapet::formats {

/// Counts lines and columns as an editor does: in characters, not bytes.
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

  void pass(std::string_view text) {
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
      pass('\n');
      text.remove_prefix(end + 1);
    }
    place_.column += static_cast<std::int64_t>(countCharacters(text));
  }

 private:
  Place place_;
};

/// Where byte `offset` of a text stands, if the text starts at `start`.
[[nodiscard]] inline Place placeWithin(std::string_view text, std::size_t offset, Place start) {
  Cursor cursor(start);
  cursor.pass(text.substr(0, offset));
  return cursor.place();
}

}  // namespace tapet::formats
