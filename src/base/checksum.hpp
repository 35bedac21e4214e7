#pragma once

#include <cstdint>
#include <string_view>

namespace tapet {

/// The CRC-32 of ZIP and PNG.
[[nodiscard]] std::uint32_t crc32(std::string_view bytes);

}  // namespace tapet
