// Helpers for writing JSON. Include it only from a .cpp file: nlohmann's header is slow to compile.
#pragma once

#include <array>
#include <string>

#include <nlohmann/json.hpp>

namespace tapet {

using Json = nlohmann::ordered_json;

[[nodiscard]] inline std::string print(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

[[nodiscard]] inline Json orNull(std::string_view text) {
  return text.empty() ? Json() : Json(text);
}

template <typename Enum, std::size_t Count>
[[nodiscard]] const char* nameIn(const std::array<const char*, Count>& names, Enum value) {
  return names.at(static_cast<std::size_t>(value));
}

}  // namespace tapet
