#include "cli/terminal/sections.hpp"

#include <algorithm>
#include <ranges>

#include "base/text/text.hpp"

namespace tapet::cli {
namespace {

void printTable(const Stream& stream, const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const auto& row : rows) {
    std::ranges::transform(row, widths, widths.begin(), [](const std::string& cell, std::size_t widest) {
      return std::max(widest, countCharacters(cell));
    });
  }
  for (const auto& row : rows) {
    std::string line = "  " + padded(row.front(), widths.front());
    for (std::size_t i = 1; i < row.size(); ++i) {
      line.append(3 + widths[i] - countCharacters(row[i]), ' ').append(row[i]);
    }
    line.erase(line.find_last_not_of(' ') + 1);
    stream.line(line, &row == &rows.front() ? Tone::Faint : Tone::Plain);
  }
}

}  // namespace

void printParagraph(const Stream& stream, std::string_view text, Tone tone) {
  constexpr std::size_t width = 80;
  std::string line;
  for (const auto letters : std::views::split(text, ' ')) {
    const std::string_view word(letters);
    if (!line.empty() && countCharacters(line) + 1 + countCharacters(word) > width) {
      stream.line(line, tone);
      line.clear();
    }
    line.append(line.empty() ? "" : " ").append(word);
  }
  if (!line.empty()) {
    stream.line(line, tone);
  }
}

void printSections(const Stream& stream, std::span<const Section> sections) {
  for (const Section& section : sections) {
    if (&section != &sections.front()) {
      stream.line();
    }
    printParagraph(stream, section.title, Tone::Heading);
    for (const std::string& paragraph : section.paragraphs) {
      printParagraph(stream, paragraph);
    }
    if (!section.table.empty()) {
      stream.line();
      printTable(stream, section.table);
    }
  }
}

void printSeed(const Catalogue& say, const Stream& stream, Seed seed) {
  stream.line(say("game.seed", {{"seed", std::to_string(seed)}}), Tone::Faint);
}

}  // namespace tapet::cli
