#include "formats/php/string_finder.hpp"

#include <algorithm>
#include <utility>

#include "base/text/text.hpp"
#include "formats/characters.hpp"

namespace tapet::formats {

Result<bool> PhpStringFinder::take(char32_t character, Place place) {
  using Part = PhpLexer::Part;
  if (open_) {
    // Any quote ends it, because a word processor's closing quote differs from its opening one.
    justClosed_ = isQuote(character);
    open_ = !justClosed_;
    return open_;
  }
  const Part part = lexer_.take(character);
  if (part == Part::Skipped || part == Part::Comment || character == 0xA0 || character == '/') {
    return false;
  }
  // Only running the file would give the value of `"1 2" . $more`, or of a second assignment.
  if (std::exchange(justClosed_, false) && character != ';' && character != '?') {
    return failure("numbers.php_computed", {}, place);
  }
  if (part == Part::String) {
    if (std::exchange(recent_, {}).ends_with(assignment_)) {
      open_ = true;
      start_ = place;
      // The lexer sees nothing of this string, and goes on with the code after it.
      lexer_ = PhpLexer(PhpLexer::Input::Data);
    }
    return false;
  }
  appendCharacter(recent_, character);
  if (recent_.ends_with(appending_) || (start_.line != 0 && recent_.ends_with(assignment_))) {
    return failure("numbers.php_computed", {}, place);
  }
  recent_.erase(0, recent_.size() - std::min(recent_.size(), appending_.size()));
  return false;
}

Result<> PhpStringFinder::finish() const {
  if (open_) {
    return failure("numbers.php_not_closed", {}, start_);
  }
  return start_.line == 0 ? failure("numbers.php_no_list") : Result<>{};
}

}  // namespace tapet::formats
