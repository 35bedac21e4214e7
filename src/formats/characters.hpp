// Characters that come in several forms, depending on where a text was typed.
#pragma once

#include <string_view>

namespace tapet::formats {

[[nodiscard]] constexpr bool isQuote(char32_t character) {
  return std::u32string_view(U"\"'“”‘’").contains(character);
}

/// A hyphen, or what a word processor turns one into.
[[nodiscard]] constexpr bool isMinus(char32_t character) {
  return character == '-' || (character > 0x2000 && std::u32string_view(U"−–—‐‑").contains(character));
}

/// The spaces that word processors and spreadsheets make.
[[nodiscard]] constexpr bool isHardSpace(char32_t character) {
  return character >= 0xA0 && std::u32string_view(U"\u00A0\u2002\u2003\u2007\u2009\u200B\u202F").contains(character);
}

}  // namespace tapet::formats
