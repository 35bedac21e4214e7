// Works out, from the first words of a list, how it is laid out and what its commas mean.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "formats/numbers/collector.hpp"
#include "formats/numbers/word_scanner.hpp"

namespace tapet::formats {

struct NumberStyle {
  /// How many words belong to titles and headers above the numbers.
  std::size_t headingWords = 0;
  std::string headings;
  bool decimalComma = false;
  /// Several rows of several cells, with no header to name the columns.
  bool grid = false;
};

/// Refuses a table with named columns: reading all of them as one list would be a wrong answer.
[[nodiscard]] Result<NumberStyle> guessStyle(std::span<const Word> words, DecimalMark mark, bool headingsAllowed);

/// What programs, spreadsheets and teachers write where a value is missing.
[[nodiscard]] bool marksMissingValue(std::string_view text);

/// Whether `word` follows `previous` with nothing but a comma between digits.
[[nodiscard]] bool joinedByComma(const Word& previous, const Word& word);

/// Whether a comma between these two could be a decimal comma: not if either has a decimal point.
[[nodiscard]] bool couldBeOneNumber(const Word& whole, const Word& fraction);

/// Whether `text` is digits in groups of three, such as `1.000` or `-12.345.678`.
[[nodiscard]] bool hasThousandsPoints(std::string_view text);
/// Any other text stays as it is.
[[nodiscard]] std::string withoutThousandsPoints(std::string text);

}  // namespace tapet::formats
