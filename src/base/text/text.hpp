// Small helpers for UTF-8 text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace tapet {

inline constexpr char32_t replacementCharacter = 0xFFFD;

[[nodiscard]] constexpr bool isDigit(char byte) {
  return byte >= '0' && byte <= '9';
}
[[nodiscard]] constexpr bool isLetter(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}
[[nodiscard]] constexpr bool isSpace(char byte) {
  return byte == ' ' || (byte >= '\t' && byte <= '\r');
}
[[nodiscard]] constexpr bool startsCharacter(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

/// How many bytes the first character of `text` takes: 0 if they are not UTF-8, and more than
/// `text` has if they are good so far but cut short.
[[nodiscard]] std::size_t sequenceLength(std::string_view text);

/// Removes the first character of `text`, which must not be empty, and returns it.
[[nodiscard]] char32_t takeCharacter(std::string_view& text);

void appendCharacter(std::string& text, char32_t character);

[[nodiscard]] std::size_t countCharacters(std::string_view text);

[[nodiscard]] std::string_view trim(std::string_view text);

/// The lines of a text, without their ends.
[[nodiscard]] std::vector<std::string_view> linesOf(std::string_view text);

/// The start of a text that may be too long to quote.
[[nodiscard]] std::string excerpt(std::string_view text, std::size_t characters = 40);

/// The text without the control characters that could give commands to a terminal or reorder a line.
[[nodiscard]] std::string printable(std::string_view text);

/// Only ASCII changes, so every byte keeps its place.
[[nodiscard]] std::string lowerCase(std::string_view text);

/// Lower case, without accents, spaces or underscores: `Posició` and `posicio` come out the same.
[[nodiscard]] std::string foldSpelling(std::string_view text);

}  // namespace tapet
