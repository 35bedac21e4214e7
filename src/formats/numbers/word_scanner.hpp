// Cuts a list of numbers into words, and records what stood between them.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "base/error.hpp"
#include "formats/characters.hpp"

namespace tapet::formats {

/// What separates a word from the one before. Commas matter most, since one may be a decimal comma.
struct Gap {
  /// These two are counted up to 2, which is enough to show an empty cell.
  int commas = 0;
  int semicolons = 0;
  /// A semicolon, a tab or a bar: what separates a spreadsheet's cells.
  bool cell = false;
  bool line = false;
  bool quote = false;
  /// A space or a #.
  bool space = false;
  /// One of the spaces is a non-breaking space, which spreadsheets put between thousands.
  bool hardSpace = false;

  [[nodiscard]] bool isBareComma() const { return commas == 1 && !cell && !line && !quote && !space; }
};

struct Word {
  std::string text;
  Place place;
  Gap before;
  bool inBrackets = false;
  /// Its point was written as an apostrophe, as in 7'5.
  bool apostrophe = false;
};

using WordSink = std::function<Result<>(const Word&)>;

/// The whole list may stand in one pair of brackets, as a JSON array does.
class WordScanner {
 public:
  [[nodiscard]] Result<> take(char32_t character, Place place, const WordSink& sink);
  [[nodiscard]] Result<> finish(Place place, const WordSink& sink);

  [[nodiscard]] bool isJson() const { return closer_ == ']'; }
  [[nodiscard]] bool isOpen() const { return closer_ != 0 && !closed_; }

 private:
  Result<> takeSeparator(char32_t character, const WordSink& sink);
  Result<> takeLetter(char32_t character, Place place, const WordSink& sink);
  Result<> endWord(const WordSink& sink);

  Word word_;
  /// An apostrophe has followed a digit. What comes next tells a decimal mark from a closing quote.
  bool afterApostrophe_ = false;
  bool wordSeen_ = false;
  /// Some line has started with a number. The lines before it may be titles.
  bool numberSeen_ = false;
  char closer_ = 0;
  bool closed_ = false;
};

}  // namespace tapet::formats
