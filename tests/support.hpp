#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace tapet::testing {

/// Feeds `bytes` to a reader `chunk` at a time, and finishes it.
template <typename Reader>
auto readInChunks(Reader reader, std::string_view bytes, std::size_t chunk = std::string_view::npos) {
  Result<> fed;
  while (fed && !bytes.empty()) {
    fed = reader.feed(bytes.substr(0, chunk));
    bytes.remove_prefix(std::min(chunk, bytes.size()));
  }
  return fed.and_then([&] { return reader.finish(); });
}

/// "key line:column" for an error, and "accepted" for a success.
template <typename Value>
std::string refusal(const Result<Value>& result) {
  if (result) {
    return "accepted";
  }
  const Place place = result.error().place;
  return std::string(result.error().message.key) + ' ' + std::to_string(place.line) + ':' +
         std::to_string(place.column);
}

}  // namespace tapet::testing
