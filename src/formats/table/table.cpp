#include "formats/table/table.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <ranges>
#include <utility>

#include <fmt/ranges.h>

#include "base/numbers/whole_numbers.hpp"
#include "formats/numbers/style.hpp"
#include "formats/table/number_cell.hpp"

namespace tapet::formats {
namespace {

using Rows = std::span<const CsvRow>;

bool hasNumber(const CsvRow& row) {
  return std::ranges::any_of(row.cells, isNumberCell, &CsvCell::text);
}

/// A number, with or without a unit. Reading `12 €` fails, which is better than reading the column beside it.
bool isQuantity(std::string_view cell) {
  const std::size_t first = cell.find_first_of("0123456789");
  if (first == std::string_view::npos) {
    return false;
  }
  const std::size_t end = cell.find_last_of("0123456789") + 1;
  const bool inWord =
      std::ranges::any_of(cell.substr(0, first), isLetter) || (end < cell.size() && isLetter(cell[end]));
  return !inWord && isNumberCell(cell.substr(first, end - first));
}

bool couldBeHeader(const CsvRow& row) {
  return !hasNumber(row) && std::ranges::none_of(row.cells, marksMissingValue, &CsvCell::text);
}

/// Whether every row has a name in this column. In `Anna Puig 7,5`, the text before the comma is not a name.
bool holdsLabels(Rows body, std::size_t column, char separator) {
  return body.size() > 1 && std::ranges::all_of(body, [&](const CsvRow& row) {
           const std::string_view cell = row.at(column);
           return row.cells.size() > 1 && !cell.empty() && !std::string_view("- − – — +").contains(cell) &&
                  (separator != ',' || !isDigit(cell.back()));
         });
}

/// pandas and R leave the header of the rows' numbers empty, and a spreadsheet quotes "1,234.50".
bool onlyLooksLikeList(Rows rows, std::size_t width) {
  if (width > 1) {
    const auto isNumbered = [](const CsvRow& row) { return isNumberCell(row.at(0)) && row.width() > 1; };
    return rows.front().at(0).empty() && std::ranges::any_of(rows.front().at(1), isLetter) &&
           std::ranges::all_of(rows.subspan(1), isNumbered);
  }
  return std::ranges::any_of(rows, [](const CsvRow& row) {
    return row.cells[0].quoted && row.at(0).find(',') < row.at(0).find('.') && row.at(0).contains('.') &&
           isNumberCell(row.at(0));
  });
}

std::size_t usualWidth(Rows rows) {
  std::map<std::size_t, int> rowsByWidth{{0, 0}};
  for (const CsvRow& row : rows | std::views::filter(hasNumber)) {
    ++rowsByWidth[row.width()];
  }
  return std::ranges::max_element(rowsByWidth, {},
                                  [](const auto& entry) { return std::pair(entry.second, entry.first); })
      ->first;
}

/// Whether a space follows the row's first separator, as one follows a comma in a sentence.
bool hasSpaceAfterSeparator(const CsvRow& row) {
  return row.cells.size() > 1 && std::cmp_greater(row.cells[1].place.column, countCharacters(row.cells[0].text) + 2) &&
         !row.cells[0].quoted;
}

/// The rows from the header on or, if there is none, from the first row of data.
Rows withoutTitle(Rows rows, char separator, std::size_t width) {
  const auto startsTable = [&](const CsvRow& row) {
    if (isNumberCell(row.at(0)) || width == 1) {
      return isNumberCell(row.at(0));
    }
    const bool prose = separator == ',' && hasSpaceAfterSeparator(row) && !hasSpaceAfterSeparator(rows.back());
    return separator == ' ' ? row.width() == width : row.width() >= width && !prose;
  };
  auto top = std::ranges::find_if(rows, startsTable);
  // Of several lines of words with the same width, the last is the header and the others are titles.
  top -= width == 1 && top != rows.begin() ? 1 : 0;
  const auto isWords = [](const CsvRow& row) {
    return couldBeHeader(row) &&
           std::ranges::none_of(row.cells, [](const CsvCell& cell) { return std::ranges::any_of(cell.text, isDigit); });
  };
  while (rows.end() - top > 2 && startsTable(top[1]) && isWords(top[1]) && !isNumberCell(top->at(0))) {
    ++top;
  }
  return {top, rows.end()};
}

/// A title over a row of numbers looks like a table with spaces. A real one has several rows, all equally wide.
bool linesUp(Rows title, Rows rows) {
  const auto widths = rows | std::views::transform(&CsvRow::width);
  return std::ranges::count_if(rows, hasNumber) > 1 && std::ranges::min(widths) == std::ranges::max(widths) &&
         std::ranges::none_of(title, [](const CsvRow& row) { return isNumberCell(row.at(row.width() - 1)); });
}

std::optional<Table> tableOfNumbers(std::string_view lines, char separator, bool oneColumn) {
  const std::vector<CsvRow> allRows = rowsOf(lines, {.separator = separator});
  const Rows all = allRows;
  const std::size_t width = usualWidth(all);
  if (oneColumn ? width != 1 : width < 2) {
    return std::nullopt;
  }
  const Rows rows = withoutTitle(all, separator, width);
  if (rows.empty() || (separator == ' ' && !linesUp(all.first(all.size() - rows.size()), rows))) {
    return std::nullopt;
  }
  const CsvRow& top = rows.front();
  Table table{.layout = {.separator = separator, .firstLine = top.line()},
              .hasHeader = couldBeHeader(top),
              .onlyLooksLikeList = onlyLooksLikeList(rows, width)};
  const Rows body = rows.subspan(table.hasHeader ? 1 : 0);
  const auto widths = rows | std::views::transform(&CsvRow::width);
  const std::size_t columns = table.hasHeader ? top.width() : std::ranges::max(widths);
  for (std::size_t column = 0; column < columns; ++column) {
    const std::string_view name = table.hasHeader ? top.at(column) : "";
    table.names.push_back(name.empty() ? std::to_string(column + 1) : std::string(name));
    const auto cellOf = [&](const CsvRow& row) { return excerpt(row.at(column), 8); };
    table.previews.push_back(
        fmt::format("{} …", fmt::join(body | std::views::take(3) | std::views::transform(cellOf), "   ")));
    if (std::ranges::any_of(body, [&](const CsvRow& row) { return isQuantity(row.at(column)); })) {
      table.numeric.push_back(column);
    } else {
      table.hasLabels = table.hasLabels || holdsLabels(body, column, separator);
    }
  }
  if (table.onlyLooksLikeList && table.numeric.size() > 1) {
    std::erase(table.numeric, 0);
  }
  return table.numeric.empty() ? std::nullopt : std::optional(table);
}

/// Each line is split on its own, because a title may have a quote that is never closed.
std::optional<Table> tableWithColumn(std::string_view lines, char separator, std::string_view name) {
  std::int64_t number = 0;
  for (const std::string_view line : linesOf(lines)) {
    ++number;
    // A brace or a comment means that the text is JSON.
    if (line.contains('{') || trim(lines).starts_with("/*")) {
      break;
    }
    const bool mayBeHeader = !trim(line).starts_with("//") && foldSpelling(line).contains(name);
    const auto rows = rowsOf(mayBeHeader ? line : "", {.separator = separator});
    if (!rows.empty() && rows[0].width() > 1 && rows[0].find(name) < rows[0].cells.size()) {
      return Table{.layout = {.separator = separator, .firstLine = number}, .hasHeader = true};
    }
  }
  return std::nullopt;
}

Argument numericNames(const Table& table) {
  const auto name = [&](std::size_t column) { return excerpt(table.names[column]); };
  return {"names", excerpt(fmt::to_string(fmt::join(table.numeric | std::views::transform(name), ", ")), 200)};
}

}  // namespace

Result<std::size_t> Table::choose(const ColumnChoice& choice) const {
  if (const auto* position = std::get_if<std::size_t>(&choice)) {
    return *position;
  }
  const auto* wanted = std::get_if<std::string>(&choice);
  if (wanted == nullptr && numeric.size() > 1) {
    return failure("numbers.choose_column", {{"count", numeric.size()}, numericNames(*this)},
                   {.line = layout.firstLine});
  }
  if (wanted == nullptr) {
    return numeric.front();
  }
  auto named = std::ranges::find(names, *wanted);
  named = named != names.end() ? named : std::ranges::find(names, foldSpelling(*wanted), foldSpelling);
  if (named != names.end()) {
    return static_cast<std::size_t>(named - names.begin());
  }
  if (const auto number = parseWhole(*wanted, 1, std::ssize(names))) {
    return static_cast<std::size_t>(*number - 1);
  }
  return failure("numbers.no_such_column", {{"text", excerpt(*wanted)}, numericNames(*this)});
}

std::vector<Table> guessTables(std::string_view lines, std::string_view keyColumn) {
  std::vector<Table> tables;
  const auto add = [&](std::optional<Table> table) {
    if (table) {
      tables.push_back(std::move(*table));
    }
  };
  for (const char separator : usualSeparators) {
    add(keyColumn.empty() ? tableOfNumbers(lines, separator, false) : tableWithColumn(lines, separator, keyColumn));
  }
  if (keyColumn.empty()) {
    add(tableOfNumbers(lines, ' ', false));
    add(tableOfNumbers(lines, ';', true));
  }
  // In a tie, commas come last: `Anna 7,5` is a name and one number.
  std::ranges::stable_sort(tables, {}, [&](const Table& table) {
    return std::tuple(keyColumn.empty() ? 0 : table.layout.firstLine, !table.hasHeader, table.names.size() == 1,
                      !table.hasHeader && table.layout.separator == ',');
  });
  return tables;
}

}  // namespace tapet::formats
