// Reads a list of numbers from a file in any of its forms: a list, or one column of a table.
#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <variant>

#include "base/text/text_decoder.hpp"
#include "formats/content.hpp"
#include "formats/numbers/list_reader.hpp"
#include "formats/table/column_reader.hpp"

namespace tapet::formats {

/// What the user has settled about a file that could be read in more than one way.
struct Reading {
  DecimalMark mark = DecimalMark::Guess;
  ColumnChoice column;
};

/// Feed it the file's bytes in chunks of any size, then finish it. After an error, feed it no more.
class NumberReader {
 public:
  explicit NumberReader(Reading reading = {}) : reading_(std::move(reading)) {}

  [[nodiscard]] Result<> feed(std::string_view bytes);
  [[nodiscard]] Result<NumberList> finish();

  /// The table, if the file was taken for one, so that its columns can be offered.
  [[nodiscard]] const std::optional<NumberTable>& table() const { return table_; }

 private:
  Result<> take(std::string_view text, bool last);
  Result<> chooseForm(std::string_view head);

  Reading reading_;
  TextDecoder decoder_;
  HeadBuffer head_;
  std::optional<NumberTable> table_;
  std::variant<ListReader, ColumnReader> form_{ListReader({}, {})};
};

}  // namespace tapet::formats
