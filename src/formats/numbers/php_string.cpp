#include "formats/numbers/php_string.hpp"

#include <utility>

#include "base/text/text.hpp"
#include "formats/characters.hpp"

namespace tapet::formats {

Result<bool> PhpString::take(char32_t character, Place place) {
  const char32_t previous = std::exchange(previous_, character);
  switch (state_) {
    case State::List:
      if (!isQuote(character)) {
        return true;
      }
      state_ = State::Code;
      statementOpen_ = true;
      break;
    case State::OtherString:
      if (previous == '\\') {
        previous_ = 0;
      } else if (character == quote_) {
        state_ = State::Code;
      }
      break;
    case State::LineComment: state_ = character == '\n' ? State::Code : state_; break;
    case State::BlockComment:
      if (previous == '*' && character == '/') {
        state_ = State::Code;
        previous_ = 0;
      }
      break;
    case State::Code:
      if (character == '#' || (previous == '/' && character == '/')) {
        state_ = State::LineComment;
      } else if (previous == '/' && character == '*') {
        state_ = State::BlockComment;
        previous_ = 0;
      } else if (auto taken = takeCode(character, place); !taken) {
        return std::unexpected(taken.error());
      }
      break;
  }
  return false;
}

Result<> PhpString::takeCode(char32_t character, Place place) {
  if (character <= ' ' || character == 0xA0 || character == '/') {
    return {};
  }
  // Only running the file would tell what `"1 2" . $more`, or a second assignment, comes to.
  const bool listSeen = list_.line != 0;
  if (std::exchange(statementOpen_, false) && character != ';' && character != '?') {
    return failure("numbers.php_computed", {}, place);
  }
  if (isQuote(character)) {
    state_ = recent_.ends_with("$cadena=") ? State::List : State::OtherString;
    list_ = state_ == State::List ? place : list_;
    quote_ = character;
    recent_.clear();
    return {};
  }
  appendCharacter(recent_, character);
  if (recent_.ends_with("$cadena.=") || (listSeen && recent_.ends_with("$cadena="))) {
    return failure("numbers.php_computed", {}, place);
  }
  constexpr std::size_t kept = 16;
  recent_.erase(0, recent_.size() > kept ? recent_.size() - kept : 0);
  return {};
}

Result<> PhpString::finish() const {
  if (state_ == State::List) {
    return failure("numbers.php_not_closed", {}, list_);
  }
  if (list_.line == 0) {
    return failure("numbers.php_no_list");
  }
  return {};
}

}  // namespace tapet::formats
