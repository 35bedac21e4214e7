// Reads a file of numbers for the screen, where a table with several columns is a question and not an error.
#pragma once

#include <optional>

#include "exercises/arrays/signature.hpp"
#include "formats/numbers/reader.hpp"

namespace tapet::arrays::screen {

class ListReader {
 public:
  explicit ListReader(const formats::Reading& reading = {})
      : column_(reading.column), reader_(signature().phpVariable, reading) {}

  [[nodiscard]] Result<> feed(std::string_view bytes) {
    const Result<> fed = needsColumn() ? Result<>() : reader_.feed(bytes);
    return needsColumn() ? Result<>() : fed;
  }

  /// Nothing if one of the table's columns must be chosen first.
  [[nodiscard]] Result<std::optional<formats::NumberList>> finish() {
    auto list = needsColumn() ? formats::NumberList() : reader_.finish();
    return needsColumn() ? Result<std::optional<formats::NumberList>>() : std::move(list);
  }

  [[nodiscard]] const std::optional<formats::Table>& table() const { return reader_.table(); }

 private:
  [[nodiscard]] bool needsColumn() const {
    const auto& found = table();
    return found && !found->choose(column_);
  }

  formats::ColumnChoice column_;
  formats::NumberReader reader_;
};

}  // namespace tapet::arrays::screen
