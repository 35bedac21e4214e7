#pragma once

#include <cstdint>
#include <string_view>

namespace tapet {

/// The CRC-32 of ZIP and PNG.
[[nodiscard]] constexpr std::uint32_t crc32(std::string_view bytes) {
  constexpr std::uint32_t polynomial = 0xEDB88320;
  std::uint32_t remainder = ~0U;
  for (const char byte : bytes) {
    remainder ^= static_cast<unsigned char>(byte);
    for (int bit = 0; bit < 8; ++bit) {
      remainder = (remainder >> 1) ^ (remainder % 2 * polynomial);
    }
  }
  return ~remainder;
}

}  // namespace tapet
