#include "check/php_source.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>

#include "base/text/text.hpp"
#include "base/text/text_decoder.hpp"
#include "formats/json/cursor.hpp"

namespace tapet::check {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

struct Token {
  /// A name in lower case, as PHP compares them; a sign; or `"` for any string.
  std::string text;
  std::int64_t line = 0;
};

bool isNameByte(char byte) {
  return isLetter(byte) || isDigit(byte) || byte == '_' || byte == '$' || static_cast<unsigned char>(byte) >= 0x80;
}

std::size_t through(std::string_view code, std::string_view closer, std::size_t from) {
  const std::size_t found = code.find(closer, from);
  return found == nowhere ? code.size() : found + closer.size();
}

std::size_t nameLength(std::string_view code) {
  return static_cast<std::size_t>(std::ranges::find_if_not(code, isNameByte) - code.begin());
}

std::size_t stringLength(std::string_view code) {
  std::size_t end = 1;
  while (end < code.size() && code[end] != code.front()) {
    end += code[end] == '\\' ? 2U : 1U;
  }
  return std::min(end + 1, code.size());
}

/// From `<<<END` to the next line that starts with END.
std::size_t heredocLength(std::string_view code) {
  const std::string_view opening = code.substr(std::min(code.find_first_not_of("< '\""), code.size()));
  const std::string_view label = opening.substr(0, nameLength(opening));
  for (std::size_t next = through(code, "\n", 0); next < code.size(); next = through(code, "\n", next)) {
    next = std::min(code.find_first_not_of(" \t", next), code.size());
    if (code.substr(next, nameLength(code.substr(next))) == label) {
      return next + label.size();
    }
  }
  return code.size();
}

/// The length of the comment, or of the HTML between two pieces of PHP, that `code` starts with.
std::size_t skippedLength(std::string_view code) {
  if (code.starts_with("?>")) {
    return through(code, "<?", 2);
  }
  if (code.starts_with("/*")) {
    return through(code, "*/", 2);
  }
  if (code.starts_with("//") || (code.starts_with('#') && !code.starts_with("#["))) {
    const std::string_view line = code.substr(0, code.find('\n'));
    return std::min(line.find("?>"), line.size());
  }
  return isSpace(code.front()) ? 1 : 0;
}

std::vector<Token> tokensOf(std::string_view code) {
  std::vector<Token> tokens;
  formats::Cursor cursor;
  // With no opening tag at all, it is a piece of code that was copied from within a file.
  for (std::size_t length = code.contains("<?") ? through(code, "<?", 0) : 0; length < code.size();) {
    cursor.pass(code.substr(0, length));
    code.remove_prefix(length);
    length = skippedLength(code);
    if (length > 0) {
      continue;
    }
    const bool heredoc = code.starts_with("<<<");
    if (heredoc || std::string_view("\"'`").contains(code.front())) {
      length = heredoc ? heredocLength(code) : stringLength(code);
      tokens.push_back({"\"", cursor.place().line});
    } else {
      length = code.starts_with("->") || code.starts_with("::") ? 2 : std::max<std::size_t>(nameLength(code), 1);
      tokens.push_back({lowerCase(code.substr(0, length)), cursor.place().line});
    }
  }
  return tokens;
}

/// Whether the call whose name is the first token has a single argument.
bool hasOneArgument(std::span<const Token> call) {
  constexpr std::size_t farEnough = 200;
  int depth = 0;
  for (const Token& token : call.first(std::min(call.size(), farEnough)).subspan(1)) {
    depth += (token.text == "(" || token.text == "[" ? 1 : 0) - (token.text == ")" || token.text == "]" ? 1 : 0);
    if (depth == 0 || (depth == 1 && token.text == ",")) {
      return depth == 0;
    }
  }
  return false;
}

/// PHP's array functions, and min or max of a whole array. count and sizeof are allowed.
bool isArrayFunction(std::span<const Token> call) {
  constexpr std::array others{"arsort",   "asort",  "compact",    "current", "each",  "end",         "extract",
                              "in_array", "key",    "key_exists", "krsort",  "ksort", "natcasesort", "natsort",
                              "next",     "pos",    "prev",       "range",   "reset", "rsort",       "shuffle",
                              "sort",     "uasort", "uksort",     "usort"};
  const std::string& name = call.front().text;
  return name.starts_with("array_") || std::ranges::contains(others, name) ||
         ((name == "min" || name == "max") && hasOneArgument(call));
}

}  // namespace

bool isPhpProgram(std::string_view bytes) {
  const std::string code = decodeText(bytes);
  return lowerCase(code).contains("<?php") && std::ranges::contains(tokensOf(code), "(", &Token::text);
}

void examineSource(std::string_view bytes, SourceRules rules, Finding& finding) {
  if (rules.functions.empty()) {
    return;
  }
  const std::vector<Token> tokens = tokensOf(decodeText(bytes));
  const auto textAt = [&](std::size_t i) { return i < tokens.size() ? std::string_view(tokens[i].text) : ""; };
  std::set<std::string_view> defined;
  SourceFaults faults;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (textAt(i + 1) != "(") {
      continue;
    }
    const std::string_view before = textAt(i - 1);
    if (before == "function" || (before == "&" && textAt(i - 2) == "function")) {
      defined.insert(textAt(i));
    } else if (before == "->" || before == "::" || before == "new" || !rules.bansArrayFunctions) {
      continue;
    } else if (isArrayFunction(std::span(tokens).subspan(i))) {
      faults.banned.push_back({tokens[i].text, tokens[i].line});
    } else if ((textAt(i) == "implode" || textAt(i) == "join") &&
               !std::ranges::contains(finding.remarks, "check.implode", &Message::key)) {
      finding.remarks.push_back({"check.implode", {{"name", textAt(i)}, {"line", tokens[i].line}}});
    }
  }
  std::erase_if(faults.banned, [&](const Call& call) { return defined.contains(call.name); });
  for (const std::string_view name : rules.functions) {
    if (!defined.contains(lowerCase(name))) {
      faults.missing.push_back(name);
    }
  }
  if (finding.verdict == Verdict::Right && (!faults.missing.empty() || !faults.banned.empty())) {
    finding.verdict = Verdict::Wrong;
    finding.unexposed.clear();
  }
  finding.source = std::move(faults);
}

}  // namespace tapet::check
