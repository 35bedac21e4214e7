// Reads text in which every word is a value: a string in a PHP file, a plain list, a JSON array.
#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "formats/cursor.hpp"
#include "formats/numbers/list.hpp"
#include "formats/numbers/word_scanner.hpp"
#include "formats/php/string_finder.hpp"

namespace tapet::formats {

class ListReader {
 public:
  /// With `php`, the list is the string that it finds.
  explicit ListReader(DecimalMark mark = DecimalMark::Guess, std::optional<PhpStringFinder> php = {})
      : php_(std::move(php)), builder_(mark) {}

  [[nodiscard]] Result<> feed(std::string_view text);
  [[nodiscard]] Result<NumberList> finish();

  /// Whether the text so far ends inside the brackets or the string of the list.
  [[nodiscard]] bool isOpen() const { return scanner_.isOpen() || (php_ && php_->isOpen()); }

 private:
  WordSink sink();

  Cursor cursor_;
  std::optional<PhpStringFinder> php_;
  WordScanner scanner_;
  NumberListBuilder builder_;
};

}  // namespace tapet::formats
