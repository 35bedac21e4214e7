// Tells PHP's code from its comments, its strings and the HTML around it. Nothing is ever run.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tapet::formats {

/// Takes one character at a time, so a file of any size can pass through it.
class PhpLexer {
 public:
  enum class Input : std::uint8_t {
    /// A program, which is HTML until its first `<?`.
    Program,
    /// A piece of a program, with no `<?`.
    Snippet,
    /// A data file, which may have been typed in a word processor. It has curly quotes, and no HTML or heredoc.
    Data,
  };
  enum class Part : std::uint8_t {
    Code,
    /// The first character of a string.
    String,
    /// The second character of `//` or `/*`. The slash before it belongs to the comment too.
    Comment,
    /// Spaces, HTML, and the rest of a string or a comment.
    Skipped,
  };

  explicit PhpLexer(Input input)
      : isData_(input == Input::Data), state_(input == Input::Program ? State::Html : State::Code) {}

  [[nodiscard]] Part take(char32_t character);

 private:
  enum class State : std::uint8_t { Html, Code, AfterHash, LineComment, BlockComment, String, HeredocWord, Heredoc };

  Part takeCode(char32_t previous, char32_t character);
  Part takeHeredocWord(char32_t character);
  void enterIf(bool condition, State state);

  bool isData_;
  State state_;
  char32_t previous_ = 0;
  char32_t quote_ = 0;
  /// How many `<` have come in a row. Three start a heredoc.
  int lessSigns_ = 0;
  /// The word that ends the heredoc, and the first word of its current line.
  std::optional<std::string> label_;
  std::string word_;
};

struct PhpToken {
  /// A name in lower case, as PHP compares them; a sign; or `"` for any string.
  std::string text;
  std::int64_t line = 0;
  /// For a string, its text up to the next quote.
  std::string quoted;
};

[[nodiscard]] std::vector<PhpToken> phpTokensOf(std::string_view code);

/// Whether a file has PHP that calls or defines a function.
[[nodiscard]] bool isPhpProgram(std::string_view bytes);

/// Whether a text that holds data is PHP, with that data in `variable`.
[[nodiscard]] bool isPhpData(std::string_view text, std::string_view variable);

}  // namespace tapet::formats
