#include "formats/php/lexer.hpp"

#include <algorithm>
#include <utility>

#include "base/text/text.hpp"
#include "base/text/text_decoder.hpp"
#include "formats/characters.hpp"

namespace tapet::formats {
namespace {

bool isNameCharacter(char32_t character) {
  const auto byte = static_cast<char>(character);
  return character >= 0x80 || isLetter(byte) || isDigit(byte) || byte == '_' || byte == '$';
}

}  // namespace

PhpLexer::Part PhpLexer::take(char32_t character) {
  const char32_t previous = std::exchange(previous_, character);
  if (!isData_ && previous == '?' && character == '>' && (state_ == State::Code || state_ == State::LineComment)) {
    state_ = State::Html;
  }
  switch (state_) {
    case State::Code: return takeCode(previous, character);
    case State::HeredocWord: return takeHeredocWord(character);
    case State::Html: enterIf(previous == '<' && character == '?', State::Code); break;
    case State::AfterHash:
      // `#[` starts an attribute, and not a comment.
      state_ = character == '[' || character == '\n' ? State::Code : State::LineComment;
      return character == '[' ? Part::Code : Part::Skipped;
    case State::LineComment: enterIf(character == '\n', State::Code); break;
    case State::BlockComment: enterIf(previous == '*' && character == '/', State::Code); break;
    case State::Heredoc: enterIf(character == '\n', State::HeredocWord); break;
    case State::String:
      // An escaped character neither ends the string nor escapes the next one.
      enterIf(previous == '\\' || character == quote_, previous == '\\' ? State::String : State::Code);
      break;
  }
  return Part::Skipped;
}

PhpLexer::Part PhpLexer::takeCode(char32_t previous, char32_t character) {
  lessSigns_ = character == '<' && !isData_ ? lessSigns_ + 1 : 0;
  if (lessSigns_ == 3) {
    lessSigns_ = 0;
    label_.reset();
    state_ = State::HeredocWord;
    return Part::String;
  }
  if (isData_ ? isQuote(character) : std::u32string_view(U"\"'`").contains(character)) {
    quote_ = character;
    state_ = State::String;
    return Part::String;
  }
  if (character == '#') {
    state_ = isData_ ? State::LineComment : State::AfterHash;
    return Part::Skipped;
  }
  if (previous == '/' && (character == '/' || character == '*')) {
    enterIf(true, character == '/' ? State::LineComment : State::BlockComment);
    return Part::Comment;
  }
  return character <= ' ' ? Part::Skipped : Part::Code;
}

/// A heredoc goes from `<<<END` to the next line whose first word is END.
PhpLexer::Part PhpLexer::takeHeredocWord(char32_t character) {
  if (isNameCharacter(character)) {
    appendCharacter(word_, character);
    return Part::Skipped;
  }
  if (word_.empty() && std::u32string_view(label_ ? U" \t" : U"< '\"").contains(character)) {
    return Part::Skipped;
  }
  const std::string word = std::exchange(word_, {});
  if (word == label_) {
    state_ = State::Code;
    return takeCode(0, character);
  }
  label_ = label_.value_or(word);
  state_ = character == '\n' ? State::HeredocWord : State::Heredoc;
  return Part::Skipped;
}

/// The character that ends one state cannot also be the first of a pair, such as `/*`, in the next.
void PhpLexer::enterIf(bool condition, State state) {
  if (condition) {
    state_ = state;
    previous_ = 0;
  }
}

std::vector<PhpToken> phpTokensOf(std::string_view code) {
  using Part = PhpLexer::Part;
  PhpLexer lexer(code.contains("<?") ? PhpLexer::Input::Program : PhpLexer::Input::Snippet);
  std::vector<PhpToken> tokens;
  std::int64_t line = 1;
  // The character before this one, if it was code.
  char32_t previous = 0;
  while (!code.empty()) {
    const char32_t character = takeCharacter(code);
    const Part part = lexer.take(character);
    if (part == Part::Comment) {
      tokens.pop_back();
    } else if (part == Part::String) {
      const std::size_t end = character == '<' ? 0 : code.find(static_cast<char>(character));
      tokens.push_back({"\"", line, std::string(code.substr(0, end))});
    } else if (part == Part::Code) {
      const bool sameToken = (isNameCharacter(previous) && isNameCharacter(character)) ||
                             (previous == '-' && character == '>') || (previous == ':' && character == ':');
      if (!sameToken) {
        tokens.push_back({.line = line});
      }
      appendCharacter(tokens.back().text, character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
    }
    previous = part == Part::Code ? character : 0;
    line += character == '\n' ? 1 : 0;
  }
  return tokens;
}

bool isPhpProgram(std::string_view bytes) {
  const std::string code = decodeText(bytes);
  return lowerCase(code).contains("<?php") && std::ranges::contains(phpTokensOf(code), "(", &PhpToken::text);
}

bool isPhpData(std::string_view text, std::string_view variable) {
  return !variable.empty() && (text.contains(variable) || text.contains("<?"));
}

}  // namespace tapet::formats
