// Finds the string that a PHP data file gives to a variable, as in `$values="3 5 25";`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "formats/php/lexer.hpp"

namespace tapet::formats {

class PhpStringFinder {
 public:
  /// `variable` has its $.
  explicit PhpStringFinder(std::string_view variable)
      : assignment_(std::string(variable) + "="), appending_(std::string(variable) + ".=") {}

  /// The next character of the string, if `character` gives one. An escape such as `\n` gives a space.
  [[nodiscard]] Result<std::optional<char32_t>> take(char32_t character, Place place);
  [[nodiscard]] Result<> finish() const;

  [[nodiscard]] bool isOpen() const { return open_; }

 private:
  std::optional<char32_t> takeInString(char32_t character);

  std::string assignment_;
  std::string appending_;
  PhpLexer lexer_{PhpLexer::Input::Data};
  /// The last few characters of code, without spaces.
  std::string recent_;
  /// Where the string starts. The line is 0 until it does.
  Place start_;
  bool open_ = false;
  bool justClosed_ = false;
  /// PHP reads escapes only between double quotes.
  bool hasEscapes_ = false;
  bool afterBackslash_ = false;
};

}  // namespace tapet::formats
