// Reads text in which every word is a value: the exercise's `$cadena` file, a plain list, a JSON array.
#pragma once

#include <optional>
#include <string_view>

#include "formats/json/cursor.hpp"
#include "formats/numbers/list.hpp"
#include "formats/numbers/php_string.hpp"
#include "formats/numbers/word_scanner.hpp"

namespace tapet::formats {

class ListReader {
 public:
  /// `head` is the start of the text, which must still be fed.
  ListReader(std::string_view head, DecimalMark mark);

  [[nodiscard]] Result<> feed(std::string_view text);
  [[nodiscard]] Result<NumberList> finish();

 private:
  WordSink sink();

  Cursor cursor_;
  std::optional<PhpString> php_;
  WordScanner scanner_;
  NumberListBuilder builder_;
};

}  // namespace tapet::formats
