#include "formats/table/column_reader.hpp"

#include <utility>

#include "formats/table/number_cell.hpp"

namespace tapet::formats {

ColumnReader::ColumnReader(const Table& table, std::size_t column, NumberCollector numbers)
    : splitter_(table.layout),
      headerToCome_(table.hasHeader),
      rowsMustBeFull_(table.layout.separator == ' '),
      width_(table.names.size()),
      column_(column),
      numbers_(std::move(numbers)) {}

Result<> ColumnReader::feed(std::string_view text) {
  return splitter_.feed(text, [this](const CsvRow& row) { return takeRow(row); });
}

Result<NumberList> ColumnReader::finish() {
  return splitter_.finish([this](const CsvRow& row) { return takeRow(row); }).and_then([this] {
    return numbers_.finish();
  });
}

Result<> ColumnReader::takeRow(const CsvRow& row) {
  if (std::exchange(headerToCome_, false)) {
    return {};
  }
  if (row.width() > width_ || (rowsMustBeFull_ && row.width() < width_)) {
    return failure("table.uneven_row", {{"found", row.width()}, {"wanted", width_}}, {.line = row.line()});
  }
  const std::string_view written = row.at(column_);
  if (written.empty()) {
    numbers_.noteEmptyRow({.line = row.line()});
    return {};
  }
  const Place place = row.cells[column_].place;
  if (isDoubtfulCell(written)) {
    const bool comma = written.contains(',');
    numbers_.noteReading(comma ? "numbers.note_decimal_comma" : "numbers.note_decimal_point", written, place,
                         comma ? DecimalMark::Point : DecimalMark::Comma);
  }
  return numbers_.add(digitsOfCell(written, numbers_.mark()), written, place);
}

}  // namespace tapet::formats
