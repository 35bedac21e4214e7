// Reads one column of a table as the list of numbers.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/numbers/collector.hpp"
#include "formats/table/table.hpp"

namespace tapet::formats {

class ColumnReader {
 public:
  /// `numbers` may come with notes already.
  ColumnReader(const Table& table, std::size_t column, NumberCollector numbers);

  [[nodiscard]] Result<> feed(std::string_view text);
  [[nodiscard]] Result<NumberList> finish();

 private:
  Result<> takeRow(const CsvRow& row);

  CsvSplitter splitter_;
  bool headerToCome_;
  /// When spaces separate the cells, a missing cell moves the next ones into the wrong columns.
  bool rowsMustBeFull_;
  std::size_t width_;
  std::size_t column_;
  NumberCollector numbers_;
};

}  // namespace tapet::formats
