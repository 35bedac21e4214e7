// An output's text as words, numbers and signs, for each exercise to find its own results in.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tapet::check {

struct Word {
  enum class Kind : std::uint8_t { Letters, Number, Sign, Picture };

  /// Letters are in lower case with no accents. A number keeps the points and commas between its digits.
  std::string text;
  Kind kind = Kind::Sign;
  /// Nothing stands between it and the word before, as in `Total1`.
  bool attached = false;

  [[nodiscard]] bool is(std::string_view other) const { return text == other; }
  [[nodiscard]] bool isNumber() const { return kind == Kind::Number; }
  /// An entry that ends in * stands for every word that starts so.
  [[nodiscard]] bool isAnyOf(std::initializer_list<std::string_view> entries) const;
};

using Words = std::span<const Word>;

[[nodiscard]] std::vector<Word> wordsOf(std::string_view line);

[[nodiscard]] bool hasAnyOf(Words words, std::initializer_list<std::string_view> entries);

}  // namespace tapet::check
