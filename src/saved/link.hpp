// What follows the # of a shared link: the version, the state's text in base64url and its CRC-32, with
// points between them. The checksum tells a link that was cut or mistyped from one with other data.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "saved/text_form.hpp"

namespace tapet::saved {

/// Browsers take far more, but mail and chat programs do not.
inline constexpr std::size_t longestLink = 8000;

/// Nothing if it would be too long.
[[nodiscard]] std::optional<std::string> linkOf(const State& state);

[[nodiscard]] Read<State> readLink(std::string_view link);

}  // namespace tapet::saved
