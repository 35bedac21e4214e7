#include "formats/json/script_tokens.hpp"

#include <algorithm>
#include <array>

#include "base/text/text.hpp"

namespace tapet::formats {
namespace {

using enum Token::Kind;

constexpr std::string_view signs = "{}[](),:;=";
constexpr std::string_view hardSpace = "\u00A0";
/// All four curly quotes take three bytes, and start with this one.
constexpr char curlyLead = '\xE2';
constexpr std::size_t curlyBytes = 3;

bool startsWithCurlyDouble(std::string_view text) {
  return text.starts_with("“") || text.starts_with("”");
}
bool startsWithCurlySingle(std::string_view text) {
  return text.starts_with("‘") || text.starts_with("’");
}
bool startsWithCurly(std::string_view text) {
  return startsWithCurlyDouble(text) || startsWithCurlySingle(text);
}

/// `closes(rest)` gives the length of the closing quote that `rest` starts with, or 0.
template <typename Closes>
Token quotedToken(Token::Kind kind, std::string_view text, std::size_t opening, Closes closes) {
  bool escaped = false;
  for (std::size_t i = opening; i < text.size(); ++i) {
    if (text[i] == '\n') {
      return {OpenString, text.substr(0, i + 1)};
    }
    if (const std::size_t closing = escaped ? 0 : closes({&text[i], text.size() - i}); closing > 0) {
      return {kind, text.substr(0, i + closing)};
    }
    escaped = !escaped && text[i] == '\\';
  }
  return {OpenString, text};
}

Token straightString(std::string_view text) {
  return quotedToken(String, text, 1,
                     [quote = text.front()](std::string_view rest) { return rest[0] == quote ? 1U : 0U; });
}

Token curlyString(std::string_view text) {
  const auto closes = startsWithCurlyDouble(text) ? startsWithCurlyDouble : startsWithCurlySingle;
  return quotedToken(String, text, curlyBytes, [&](std::string_view rest) { return closes(rest) ? curlyBytes : 0; });
}

Token afterSlash(std::string_view text) {
  if (text.starts_with("//")) {
    return {Comment, text.substr(0, text.find('\n'))};
  }
  if (text.starts_with("/*")) {
    const std::size_t end = text.find("*/", 2);
    return end == std::string_view::npos ? Token{OpenComment, text} : Token{Comment, text.substr(0, end + 2)};
  }
  bool inClass = false;
  return quotedToken(Regex, text, 1, [&](std::string_view rest) {
    inClass = rest[0] == '[' || (inClass && rest[0] != ']');
    return rest[0] == '/' && !inClass ? 1U : 0U;
  });
}

bool endsWord(std::string_view rest) {
  return isSpace(rest[0]) || signs.contains(rest[0]) || std::string_view("\"'`/").contains(rest[0]) ||
         rest.starts_with(hardSpace) || startsWithCurly(rest);
}

}  // namespace

std::string_view Token::quoted() const {
  const std::size_t quote = text.front() == curlyLead ? curlyBytes : 1;
  return text.substr(quote, text.size() - 2 * quote);
}

Token firstToken(std::string_view text) {
  const char first = text.front();
  if (first == '"' || first == '\'' || first == '`') {
    return straightString(text);
  }
  if (first == '/') {
    return afterSlash(text);
  }
  if (signs.contains(first)) {
    return {Sign, text.substr(0, 1)};
  }
  if (isSpace(first)) {
    return {Space, {text.begin(), std::ranges::find_if_not(text, isSpace)}};
  }
  if (text.starts_with(hardSpace)) {
    return {Space, text.substr(0, hardSpace.size())};
  }
  if (startsWithCurly(text)) {
    return curlyString(text);
  }
  std::size_t length = 1;
  while (length < text.size() && !endsWord(text.substr(length))) {
    ++length;
  }
  return {Word, text.substr(0, length)};
}

NextBracket findBracket(std::string_view text) {
  // Every byte of a large file passes here, and most can be stepped over without making a token.
  static constexpr auto matters = [] {
    std::array<bool, 256> table{};
    for (const char byte : std::string_view("{}[]\"'`/\xE2")) {
      table.at(static_cast<unsigned char>(byte)) = true;
    }
    return table;
  }();
  for (std::size_t i = 0; i < text.size();) {
    const std::string_view rest(&text[i], text.size() - i);
    if (!matters[static_cast<unsigned char>(rest[0])]) {
      ++i;
      continue;
    }
    const Token token = rest[0] == '"' ? straightString(rest) : firstToken(rest);
    if (token.kind == Sign || token.kind == OpenString || token.text.size() == rest.size()) {
      return {.offset = i, .token = token};
    }
    i += token.text.size();
  }
  return {.offset = text.size()};
}

}  // namespace tapet::formats
