// The tokens of JSON, and of the JavaScript that database shells print and take.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace tapet::formats {

struct Token {
  enum class Kind : std::uint8_t {
    Space,
    Comment,
    /// In straight quotes of any of three kinds, or in a word processor's curly ones.
    String,
    /// A regular expression, without its flags.
    Regex,
    /// A name or a number.
    Word,
    /// One bracket or other sign.
    Sign,
    /// A string or a regular expression that is not closed on its line. The token includes the line's end.
    OpenString,
    OpenComment,
  };

  Kind kind = Kind::Space;
  std::string_view text;

  [[nodiscard]] bool is(char sign) const { return kind == Kind::Sign && text.front() == sign; }
  [[nodiscard]] bool isBlank() const { return kind == Kind::Space || kind == Kind::Comment; }
  /// What a shell prints in place of the part that it leaves out.
  [[nodiscard]] bool isEllipsis() const { return kind == Kind::Word && (text.starts_with("...") || text == "…"); }
  /// What a shell prints before each further line of a command.
  [[nodiscard]] bool isContinuationPrompt() const {
    return text == "|" || (isEllipsis() && text.find_first_not_of('.') == std::string_view::npos);
  }
  /// A string without its quotes, with its escapes as they are.
  [[nodiscard]] std::string_view quoted() const;
};

/// `text` must not be empty. A token that takes all of it may go on in text still to come.
[[nodiscard]] Token firstToken(std::string_view text);

/// The first bracket that is in no string and no comment, or the first string or comment that is
/// not known to end within `text`.
struct NextBracket {
  std::size_t offset = 0;
  /// Empty if `text` has neither.
  Token token;
};
[[nodiscard]] NextBracket findBracket(std::string_view text);

}  // namespace tapet::formats
