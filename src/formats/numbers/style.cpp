#include "formats/numbers/style.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <string>
#include <vector>

#include "base/text/text.hpp"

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

bool isMissingValue(const Word& word) {
  // In a spreadsheet's #DIV/0!, the # has been read as a separator.
  return marksMissingValue(word.text) || (word.before.space && word.text.ends_with('!'));
}

bool hasLetter(const Word& word) {
  return std::ranges::any_of(foldSpelling(word.text), isLetter);
}

bool hasDigit(const Word& word) {
  return std::ranges::any_of(word.text, isDigit);
}

/// "Llindar 25" is a title. "l2 47 3" is a list with a typo, which must not be skipped.
bool isHeading(Line line) {
  const auto numbers = std::ranges::count_if(line, startsLikeNumber);
  const Word& first = line.front();
  return !first.inBrackets && !startsLikeNumber(first) && !isMissingValue(first) &&
         std::ranges::any_of(line, hasLetter) && (numbers <= 1 || 2 * numbers <= std::ssize(line));
}

bool startsCell(const Word& word) {
  return word.before.cell || (word.before.commas > 0 && !word.before.space);
}

std::size_t countHeadings(std::span<const Line> lines) {
  std::size_t headings = 0;
  // The last line is never a heading, so that a lone "abc" is reported as not a number.
  while (headings + 1 < lines.size() && isHeading(lines[headings])) {
    ++headings;
  }
  // Several lines like "Anna;7" over one like ";6", which has no name, are a table's rows.
  const auto endsInValue = [](Line line) { return startsCell(line.back()) && startsLikeNumber(line.back()); };
  if (std::ranges::count_if(lines.first(headings), endsInValue) > 1 && startsCell(lines[headings].front())) {
    return static_cast<std::size_t>(std::ranges::find_if(lines, endsInValue) - lines.begin());
  }
  // Under a header, a lone "l2" is a column's first value, mistyped.
  const bool typo = headings > 1 && lines[headings - 1].size() == 1 && hasDigit(lines[headings - 1].front());
  return typo ? headings - 1 : headings;
}

/// A comma between digits is a decimal comma when something else separates the values.
bool usesDecimalCommas(std::span<const Word> words) {
  // People separate with semicolons when the comma is their decimal mark.
  if (std::ranges::any_of(words | std::views::drop(1), [](const Word& word) { return word.before.semicolons > 0; })) {
    return true;
  }
  bool otherSeparator = false;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const Word& previous = words[i - 1];
    const Word& word = words[i];
    if (joinedByComma(previous, word)) {
      const bool run = i > 1 && joinedByComma(words[i - 2], previous);
      if (run || !couldBeOneNumber(previous, word)) {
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

/// How many columns `header` names over `rows`. A title names one.
std::size_t countColumns(Line header, std::span<const Line> rows, bool decimalComma) {
  const std::size_t cells = countCells(header, false);
  if (cells > 1) {
    return countCells(rows.front(), true) > 1 || countCells(rows.front(), false) == cells ? cells : 1;
  }
  // If only spaces separate the cells, the first rows must have a value under every word.
  const bool aligned = std::ranges::all_of(rows.first(2), [&](Line row) {
    const auto fractions =
        std::ranges::count_if(row, [&](const Word& word) { return decimalComma && word.before.isBareComma(); });
    return std::ssize(row) - fractions == std::ssize(header);
  });
  return aligned && std::ranges::none_of(header, hasDigit) ? header.size() : 1;
}

std::string nameCells(Line header) {
  std::string names = header.front().text;
  for (const Word& word : header.subspan(1)) {
    names += (startsCell(word) ? ", " : " ") + word.text;
  }
  return names;
}

/// How many words name a row of values, as in `Valors;12;47` or `Les notes: 12 47`.
std::size_t countLabelWords(Line row) {
  const auto values = std::ranges::find_if(row, hasDigit);
  const Line label(row.begin(), values);
  if (label.empty() || row.end() - values < 2 || label.front().inBrackets ||
      std::ranges::any_of(label, isMissingValue)) {
    return 0;
  }
  const bool separated = startsCell(*values) || label.back().text.ends_with(':') || label.back().text == "=";
  const bool oneCell = std::ranges::none_of(
      label.subspan(1), [](const Word& word) { return word.before.cell || word.before.commas > 0; });
  // A lone letter may be a digit mistyped.
  return separated && oneCell && hasLetter(label.front()) && nameCells(label).size() > 2 ? label.size() : 0;
}

}  // namespace

Result<NumberStyle> guessStyle(std::span<const Word> words, DecimalMark mark, bool headingsAllowed) {
  NumberStyle style;
  const std::vector<Line> lines = linesOf(words);
  const std::size_t headings = headingsAllowed ? countHeadings(lines) : 0;
  std::vector<Line> skipped(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(headings));
  // Only a single row may have a name. Several rows are a table, and so is one under a line that ends in a value.
  if (headingsAllowed && lines.size() == headings + 1 && (headings == 0 || !startsLikeNumber(skipped.back().back())) &&
      countLabelWords(lines.back()) > 0) {
    skipped.push_back(lines.back().first(countLabelWords(lines.back())));
  }
  for (const Line line : skipped) {
    style.headingWords += line.size();
    style.headings += (style.headings.empty() ? "" : " / ") + nameCells(line);
  }
  style.decimalComma =
      mark == DecimalMark::Guess ? usesDecimalCommas(words.subspan(style.headingWords)) : mark == DecimalMark::Comma;
  if (lines.size() < headings + 2) {
    return style;
  }

  if (headings > 0) {
    const Line header = lines[headings - 1];
    if (const std::size_t columns = countColumns(header, std::span(lines).subspan(headings), style.decimalComma);
        columns > 1) {
      return failure("numbers.several_columns", {{"count", columns}, {"names", excerpt(nameCells(header), 80)}},
                     {.line = header.front().place.line});
    }
  }
  style.grid = countCells(lines[headings], style.decimalComma) > 1;
  return style;
}

bool marksMissingValue(std::string_view text) {
  constexpr std::array markers{"nan", "inf", "infinity", "null", "none", "na", "n/a", "n/d", "np", "-"};
  return std::ranges::contains(markers, foldSpelling(text));
}

bool joinedByComma(const Word& previous, const Word& word) {
  return word.before.isBareComma() && isDigit(previous.text.back()) && isDigit(word.text.front());
}

bool couldBeOneNumber(const Word& whole, const Word& fraction) {
  return !fraction.text.contains('.') && (!whole.text.contains('.') || hasThousandsPoints(whole.text));
}

std::string withoutThousandsPoints(std::string text) {
  if (hasThousandsPoints(text)) {
    std::erase(text, '.');
  }
  return text;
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
