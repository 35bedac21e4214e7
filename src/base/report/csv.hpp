// Writes the cells and rows of CSV.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/ranges.h>

#include "base/text/text.hpp"

namespace tapet {

/// A cell of CSV that a spreadsheet will take for text: never for a formula, a number or a date.
[[nodiscard]] inline std::string textCell(std::string_view text) {
  std::string safe = printable(text);
  const std::string_view start = trim(safe);
  const bool figures = std::ranges::all_of(
      start, [](char byte) { return isDigit(byte) || std::string_view(" .,:/-%eE").contains(byte); });
  if (!start.empty() && (std::string_view("=+-@").contains(start.front()) || (figures && isDigit(start.front())))) {
    safe.insert(0, "'");
  }
  // Spreadsheets differ on the separator, so a cell with either one is quoted.
  if (safe.find_first_of(",;\"") == std::string::npos) {
    return safe;
  }
  std::string quoted = "\"";
  for (const char byte : safe) {
    quoted.append(byte == '"' ? 2 : 1, byte);
  }
  return quoted + '"';
}

[[nodiscard]] inline std::string csvRow(const std::vector<std::string>& cells, char separator) {
  return fmt::format("{}\r\n", fmt::join(cells, std::string(1, separator)));
}

}  // namespace tapet
