// Reads a list of numbers: the exercise's `$cadena` file, a plain list, or a JSON array.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/text_decoder.hpp"
#include "formats/cursor.hpp"
#include "formats/number_list.hpp"
#include "formats/php_string.hpp"
#include "formats/word_scanner.hpp"

namespace tapet::formats {

/// Feed it the file's bytes in chunks of any size, then finish it. After an error, discard it.
class NumberReader {
 public:
  explicit NumberReader(DecimalMark mark = DecimalMark::Guess) : builder_(mark) {}

  [[nodiscard]] Result<> feed(std::string_view bytes);
  [[nodiscard]] Result<NumberList> finish();

 private:
  Result<> takeText(std::string_view text, bool last);
  Result<> scan(std::string_view text);
  WordSink sink();

  TextDecoder decoder_;
  /// The start of the text, which waits until there is enough to tell PHP from a plain list.
  std::optional<std::string> head_{std::in_place};
  Cursor cursor_;
  std::optional<PhpString> php_;
  WordScanner scanner_;
  NumberListBuilder builder_;
};

}  // namespace tapet::formats
