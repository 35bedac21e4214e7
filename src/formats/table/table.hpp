// Guesses the table in the start of a text: its separator, its header and its columns.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "formats/table/csv.hpp"

namespace tapet::formats {

/// Nothing; a name or a number from 1, as a user types it; or a position from 0.
using ColumnChoice = std::variant<std::monostate, std::string, std::size_t>;

struct Table {
  CsvLayout layout;
  bool hasHeader = false;
  /// Some column has text in every row, so the rows cannot be a list with a typo.
  bool hasLabels = false;
  /// It can be read as a list, but that would give wrong values.
  bool onlyLooksLikeList = false;
  /// Every column, named by its header or else by its number.
  std::vector<std::string> names;
  /// The first values of each column, to help the user choose.
  std::vector<std::string> previews;
  /// The positions of those that hold some number. There is at least one.
  std::vector<std::size_t> numeric;

  /// The position of the chosen column. With no choice, that of the only numeric one.
  [[nodiscard]] Result<std::size_t> choose(const ColumnChoice& choice) const;
};

/// Every way to see `lines` as a table, the likeliest first. With a `keyColumn`, the header is the row that has that
/// name, and only the layout is filled in. With none, the rows of numbers show where the table starts.
[[nodiscard]] std::vector<Table> guessTables(std::string_view lines, std::string_view keyColumn = {});

}  // namespace tapet::formats
