#include "formats/json/dialect.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "base/text/text.hpp"
#include "formats/cursor.hpp"
#include "formats/json/script_tokens.hpp"

namespace tapet::formats {
namespace {

using enum Token::Kind;

/// The inside of a JavaScript string, with the escapes that JSON needs.
std::string strictEscapes(std::string_view text) {
  std::string json;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char byte = text[i];
    if (byte == '\\') {
      const char escaped = text[++i];
      if (escaped == 'x') {
        json += "\\u00";
      } else {
        json += escaped == '\'' || escaped == '`' ? "" : "\\";
        json += escaped;
      }
    } else if (byte == '"' || static_cast<unsigned char>(byte) < ' ') {
      json += fmt::format("\\u{:04x}", int{byte});
    } else {
      json += byte;
    }
  }
  return json;
}

bool isPlainInteger(std::string_view word) {
  word.remove_prefix(word.starts_with('-') ? 1 : 0);
  return word == "0" ||
         (!word.starts_with('0') && word.size() <= Decimal::wholeDigits && std::ranges::all_of(word, isDigit));
}

/// A word that stands alone as a value.
std::string strictWord(std::string_view word) {
  if (word == "undefined" || word == "None") {
    return "null";
  }
  if (word == "True" || word == "False") {
    return foldSpelling(word);
  }
  if (word == "MinKey" || word == "MaxKey") {
    return "{}";
  }
  if (isPlainInteger(word)) {
    return std::string(word);
  }
  // JSON forbids numbers such as +3, .5 and NaN, so they become strings.
  const bool isNumber = Decimal::isWellFormed(word) || word == "NaN" || word.ends_with("Infinity");
  return isNumber ? fmt::format("\"{}\"", word) : std::string(word);
}

class Rewriter {
 public:
  Rewriter(std::string_view source, Origin origin) : source_(source), origin_(origin) { advance(); }

  Result<StrictJson> run(Place start) && {
    while (!next_.text.empty()) {
      const Token token = advance();
      const bool collapsed = (token.text == "Object" || token.text == "Array") && next_.is(']');
      if (token.isEllipsis() || collapsed) {
        return failure("shell.left_out", {}, placeWithin(source_, takenEnd_ - token.text.size(), start));
      }
      json_.text += rewrite(token);
      // The space keeps two words from running into one.
      json_.text += ' ';
      json_.pieces.push_back({static_cast<std::uint32_t>(json_.text.size()), static_cast<std::uint32_t>(takenEnd_)});
    }
    return std::move(json_);
  }

 private:
  /// Takes the next token that is not blank. Past the end, tokens are empty.
  Token advance() {
    const Token taken = std::exchange(next_, {});
    takenEnd_ = nextEnd_;
    bool startsLine = false;
    while (nextEnd_ < source_.size() && next_.text.empty()) {
      const Token token = firstToken(source_.substr(nextEnd_));
      nextEnd_ += token.text.size();
      const bool prompt = origin_ == Origin::Prompt && startsLine && token.isContinuationPrompt();
      if (!token.isBlank() && !prompt) {
        next_ = token;
      }
      startsLine = token.text.ends_with('\n');
    }
    return taken;
  }

  std::string rewrite(Token token) {
    switch (token.kind) {
      case String: return joinedStrings(token);
      case Regex:
        if (next_.kind == Word) {
          advance();
        }
        return "{}";
      case Word:
        if (next_.is(':')) {
          return fmt::format("\"{}\"", token.text);
        }
        if (token.text == "new" && next_.kind == Word) {
          token = advance();
        }
        return next_.is('(') ? call(token.text) : strictWord(token.text);
      case Sign: return token.is(',') && (next_.is('}') || next_.is(']')) ? "" : std::string(token.text);
      default: return "?";
    }
  }

  /// mongosh prints a text of several lines as one string for each, with + between them.
  std::string joinedStrings(Token first) {
    std::string json = '"' + strictEscapes(first.quoted());
    while (next_.text == "+") {
      advance();
      if (next_.kind != String) {
        return "?";
      }
      json += strictEscapes(advance().quoted());
    }
    return json + '"';
  }

  /// A call gives the number that it wraps, or else an empty object.
  std::string call(std::string_view name) {
    constexpr std::array numberTypes{"NumberInt", "NumberLong", "NumberDecimal", "Int32",
                                     "Int64",     "Long",       "Double",        "Decimal128"};
    advance();
    const Token argument = next_;
    int tokens = 0;
    for (int depth = 1; depth > 0; ++tokens) {
      const Token token = advance();
      if (token.text.empty() || token.kind == OpenString) {
        return "?";
      }
      depth += (token.is('(') ? 1 : 0) - (token.is(')') ? 1 : 0);
    }
    if (tokens != 2 || !std::ranges::contains(numberTypes, name)) {
      return "{}";
    }
    return argument.kind == String ? '"' + strictEscapes(argument.quoted()) + '"' : strictWord(argument.text);
  }

  std::string_view source_;
  Origin origin_;
  Token next_;
  std::size_t nextEnd_ = 0;
  std::size_t takenEnd_ = 0;
  StrictJson json_;
};

}  // namespace

std::size_t StrictJson::sourceOf(std::size_t offset) const {
  if (pieces.empty()) {
    return 0;
  }
  const auto piece = std::ranges::upper_bound(pieces.begin(), pieces.end() - 1, offset, {}, &Piece::end);
  return piece->sourceEnd - 1;
}

Result<StrictJson> toStrictJson(std::string_view source, Place start, Origin origin) {
  return Rewriter(source, origin).run(start);
}

}  // namespace tapet::formats
