// Cuts a list of numbers into words, and records what stood between them.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "base/error.hpp"

namespace tapet::formats {

/// What separates a word from the one before. Commas matter most, since one may be a decimal comma.
struct Gap {
  int commas = 0;
  /// A semicolon, a tab or a bar: what separates a spreadsheet's cells.
  bool cell = false;
  bool line = false;
  bool quote = false;
  /// A space or the exercise's #.
  bool space = false;

  [[nodiscard]] bool isBareComma() const { return commas == 1 && !cell && !line && !quote && !space; }
};

struct Word {
  std::string text;
  Place place;
  Gap before;
};

using WordSink = std::function<Result<>(const Word&)>;

/// The whole list may stand in one pair of brackets, as a JSON array does.
class WordScanner {
 public:
  [[nodiscard]] Result<> take(char32_t character, Place place, const WordSink& sink);
  [[nodiscard]] Result<> finish(Place place, const WordSink& sink);

  [[nodiscard]] bool isJson() const { return closer_ == ']'; }

 private:
  Result<> endWord(const WordSink& sink);

  Word word_;
  bool started_ = false;
  char closer_ = 0;
  bool closed_ = false;
};

[[nodiscard]] constexpr bool isQuote(char32_t character) {
  return std::u32string_view(U"\"'“”‘’").contains(character);
}

}  // namespace tapet::formats
