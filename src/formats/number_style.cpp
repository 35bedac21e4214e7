#include "formats/number_style.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace tapet::formats {
namespace {

using Line = std::span<const Word>;

std::vector<Line> linesOf(std::span<const Word> words) {
  std::vector<Line> lines;
  std::size_t first = 0;
  for (std::size_t i = 1; i <= words.size(); ++i) {
    if (i == words.size() || words[i].before.line) {
      lines.push_back(words.subspan(first, i - first));
      first = i;
    }
  }
  return lines;
}

bool startsLikeNumber(const Word& word) {
  return isDigit(word.text.front()) || std::string_view("+-.").contains(word.text.front());
}

/// "Llindar 25" is a title. "l2 47 3" is a list with a slip, which must not be skipped.
bool isHeading(Line line) {
  const auto numbers = std::ranges::count_if(line, startsLikeNumber);
  return !startsLikeNumber(line.front()) && (numbers <= 1 || 2 * numbers <= std::ssize(line));
}

bool startsCell(const Word& word) {
  return word.before.cell || (word.before.commas > 0 && !word.before.space);
}

/// A comma between digits is a decimal comma when something else separates the values.
bool usesDecimalCommas(std::span<const Word> words) {
  bool otherSeparator = false;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const Word& previous = words[i - 1];
    const Word& word = words[i];
    if (joinedByComma(previous, word)) {
      const bool run = i > 1 && joinedByComma(words[i - 2], previous);
      const bool hasPoint =
          word.text.contains('.') || (previous.text.contains('.') && !hasThousandsPoints(previous.text));
      if (run || hasPoint) {
        return false;
      }
    } else if (word.before.commas > 0 && !word.before.quote) {
      return false;
    } else {
      otherSeparator = true;
    }
  }
  return otherSeparator;
}

std::size_t countCells(Line line, bool decimalComma) {
  std::size_t cells = 1;
  for (std::size_t i = 1; i < line.size(); ++i) {
    cells += startsCell(line[i]) && !(decimalComma && joinedByComma(line[i - 1], line[i])) ? 1U : 0U;
  }
  return cells;
}

std::string nameCells(Line header) {
  std::string names = header.front().text;
  for (const Word& word : header.subspan(1)) {
    names += (startsCell(word) ? ", " : " ") + word.text;
  }
  return names;
}

}  // namespace

Result<NumberStyle> guessStyle(std::span<const Word> words, DecimalMark mark, bool headingsAllowed) {
  NumberStyle style;
  const std::vector<Line> lines = linesOf(words);
  std::size_t headings = 0;
  // The last line is never a heading, so that a lone "abc" is reported as not a number.
  for (; headingsAllowed && headings + 1 < lines.size() && isHeading(lines[headings]); ++headings) {
    style.headingWords += lines[headings].size();
  }
  style.decimalComma =
      mark == DecimalMark::Guess ? usesDecimalCommas(words.subspan(style.headingWords)) : mark == DecimalMark::Comma;
  if (lines.size() < headings + 2) {
    return style;
  }

  const Line firstRow = lines[headings];
  if (headings > 0) {
    const Line header = lines[headings - 1];
    const std::size_t columns = countCells(header, false);
    if (columns > 1 && (countCells(firstRow, true) > 1 || countCells(firstRow, false) == columns)) {
      return failure("numbers.several_columns", {{"count", columns}, {"names", excerpt(nameCells(header), 80)}},
                     {.line = header.front().place.line});
    }
  }
  style.grid = countCells(firstRow, style.decimalComma) > 1;
  return style;
}

bool joinedByComma(const Word& previous, const Word& word) {
  return word.before.isBareComma() && isDigit(previous.text.back()) && isDigit(word.text.front());
}

bool hasThousandsPoints(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) {
    text.remove_prefix(1);
  }
  if (text.size() < 5 || text.size() % 4 == 0 || text.front() == '0') {
    return false;
  }
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool pointHere = (text.size() - i) % 4 == 0;
    if (pointHere ? text[i] != '.' : !isDigit(text[i])) {
      return false;
    }
  }
  return true;
}

}  // namespace tapet::formats
