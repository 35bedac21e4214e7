#pragma once

#include <string_view>

#include "formats/document.hpp"

namespace tapet::formats {

/// Parses one strict JSON document, which stands at `start` in its file, into `visitor`.
[[nodiscard]] Result<> visitJson(std::string_view text, Place start, DocumentVisitor& visitor);

}  // namespace tapet::formats
