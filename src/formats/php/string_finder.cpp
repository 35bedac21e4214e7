#include "formats/php/string_finder.hpp"

#include <algorithm>
#include <utility>

#include "base/text/text.hpp"
#include "formats/characters.hpp"

namespace tapet::formats {

std::optional<char32_t> PhpStringFinder::takeInString(char32_t character) {
  if (std::exchange(afterBackslash_, false)) {
    // After any other escape the backslash stays, so that its word is refused.
    return std::u32string_view(U"nrtvf").contains(character) ? ' ' : '\\';
  }
  afterBackslash_ = hasEscapes_ && character == '\\';
  // Any quote ends it, because a word processor's closing quote differs from its opening one.
  justClosed_ = isQuote(character);
  open_ = !justClosed_;
  return open_ && !afterBackslash_ ? std::optional(character) : std::nullopt;
}

Result<std::optional<char32_t>> PhpStringFinder::take(char32_t character, Place place) {
  using Part = PhpLexer::Part;
  if (open_) {
    return takeInString(character);
  }
  const Part part = lexer_.take(character);
  if (part == Part::Skipped || part == Part::Comment || character == 0xA0 || character == '/') {
    return std::nullopt;
  }
  // Only running the file would give the value of `"1 2" . $more`, or of a second assignment.
  if (std::exchange(justClosed_, false) && character != ';' && character != '?') {
    return failure("numbers.php_computed", {}, place);
  }
  if (part == Part::String) {
    if (std::exchange(recent_, {}).ends_with(assignment_)) {
      open_ = true;
      hasEscapes_ = std::u32string_view(U"\"“”").contains(character);
      start_ = place;
      // The lexer sees nothing of this string, and goes on with the code after it.
      lexer_ = PhpLexer(PhpLexer::Input::Data);
    }
    return std::nullopt;
  }
  appendCharacter(recent_, character);
  if (recent_.ends_with(appending_) || (start_.line != 0 && recent_.ends_with(assignment_))) {
    return failure("numbers.php_computed", {}, place);
  }
  recent_.erase(0, recent_.size() - std::min(recent_.size(), appending_.size()));
  return std::nullopt;
}

Result<> PhpStringFinder::finish() const {
  if (open_) {
    return failure("numbers.php_not_closed", {}, start_);
  }
  return start_.line == 0 ? failure("numbers.php_no_list") : Result<>{};
}

}  // namespace tapet::formats
