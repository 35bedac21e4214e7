// Reads a list of numbers from a file in any of its forms: a list, or one column of a table.
#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <variant>

#include "base/text/text_decoder.hpp"
#include "formats/head_buffer.hpp"
#include "formats/markdown.hpp"
#include "formats/numbers/list_reader.hpp"
#include "formats/table/column_reader.hpp"

namespace tapet::formats {

/// What the user has chosen for a file that could be read in more than one way.
struct Reading {
  DecimalMark mark = DecimalMark::Guess;
  ColumnChoice column;
};

/// Feed it the file's bytes in chunks of any size, then finish it. After an error, feed it no more.
class NumberReader {
 public:
  /// `phpVariable`, with its $, is where the list is if the file is PHP.
  explicit NumberReader(std::string_view phpVariable, Reading reading = {})
      : phpVariable_(phpVariable), reading_(std::move(reading)) {}

  [[nodiscard]] Result<> feed(std::string_view bytes);
  [[nodiscard]] Result<NumberList> finish();
  /// In place of `finish`, when only the start of the file was fed. Whether it reads well so far.
  [[nodiscard]] bool finishEarly();

  /// The table, if the file was taken for one, so that its columns can be offered.
  [[nodiscard]] const std::optional<Table>& table() const { return table_; }

 private:
  Result<> take(std::string_view text, bool last);
  Result<> chooseForm(std::string_view head);

  std::string_view phpVariable_;
  Reading reading_;
  TextDecoder decoder_;
  MarkdownFilter markdown_;
  HeadBuffer head_;
  std::optional<Table> table_;
  std::variant<ListReader, ColumnReader> form_{ListReader()};
};

}  // namespace tapet::formats
