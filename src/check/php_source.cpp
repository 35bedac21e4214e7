#include "check/php_source.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>

#include "base/text/text.hpp"
#include "base/text/text_decoder.hpp"

namespace tapet::check {
namespace {

using Token = formats::PhpToken;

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

void examineSource(std::string_view bytes, SourceRules rules, Finding& finding) {
  if (rules.functions.empty()) {
    return;
  }
  const std::vector<Token> tokens = formats::phpTokensOf(decodeText(bytes));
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
