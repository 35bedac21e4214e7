#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/text/text.hpp"

namespace tapet::formats {

/// A note about something that may happen many times in a file. It keeps the count and the first example.
struct CountedNote {
  std::size_t count = 0;
  std::string example;
  Place place;

  void add(std::string_view text, Place where) {
    if (count++ == 0) {
      example = excerpt(text);
      place = where;
    }
  }

  void noteIfAny(std::string_view key, std::vector<Message>& notes) const {
    if (count > 0) {
      notes.push_back({key, {{"count", count}, {"text", example}, {"document", place.document}, {"line", place.line}}});
    }
  }
};

}  // namespace tapet::formats
