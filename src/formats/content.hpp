// What a file holds. Its first bytes decide, never its name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "base/error.hpp"

namespace tapet::formats {

enum class Content : std::uint8_t { Numbers, Documents, Unknown };

/// How many bytes `recognise` looks at, if the file has them.
inline constexpr std::size_t headBytes = 4096;

/// Refuses what cannot be text: a compressed file, a spreadsheet, a picture.
[[nodiscard]] Result<Content> recognise(std::string_view head);

}  // namespace tapet::formats
