#include "check/php_source.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>

#include <fmt/ranges.h>

#include "base/text/text.hpp"
#include "base/text/text_decoder.hpp"
#include "formats/binary_files.hpp"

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

bool isImplode(std::string_view name) {
  return name == "implode" || name == "join";
}

/// The path that an expression such as `__DIR__ . "/lib.php"` gives, from the folder of its file. Empty for any other.
std::string pathOf(std::span<const Token> expression) {
  std::string path;
  for (const Token& token : expression) {
    if (token.text == "__dir__" || token.text == "__file__") {
      path += '.';
    } else if (token.text == "\"" && !token.quoted.contains('$')) {
      path += token.quoted;
    } else if (token.text == "dirname" ? !std::ranges::contains(expression, "__file__", &Token::text)
                                       : !std::string_view("(.)").contains(token.text)) {
      return "";
    }
  }
  return path;
}

/// Adds the functions that `tokens` define to `defined`, and returns their calls to functions that may be banned.
std::vector<Call> suspectCalls(std::span<const Token> tokens, std::set<std::string>& defined) {
  const auto textAt = [&](std::size_t i) { return i < tokens.size() ? std::string_view(tokens[i].text) : ""; };
  std::vector<Call> calls;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (textAt(i + 1) != "(") {
      continue;
    }
    const std::string_view before = textAt(i - 1);
    if (before == "function" || (before == "&" && textAt(i - 2) == "function")) {
      defined.insert(tokens[i].text);
    } else if (before != "->" && before != "::" && before != "new" &&
               (isArrayFunction(tokens.subspan(i)) || isImplode(textAt(i)))) {
      calls.push_back({tokens[i].text, tokens[i].line});
    }
  }
  return calls;
}

struct FileCalls {
  /// Empty for the program's own file.
  std::string_view name;
  std::vector<Call> calls;
};

std::vector<Call> bannedCalls(std::span<const FileCalls> files, const std::set<std::string>& defined,
                              std::vector<Message>& remarks) {
  std::vector<Call> banned;
  bool implodeSeen = false;
  for (const auto& [file, calls] : files) {
    for (const Call& call : calls) {
      if (defined.contains(call.name) || (isImplode(call.name) && std::exchange(implodeSeen, true))) {
        continue;
      }
      if (isImplode(call.name)) {
        remarks.push_back({"check.implode", {{"name", call.name}, {"line", call.line}}});
      } else {
        banned.push_back(call);
      }
      if (!file.empty()) {
        remarks.push_back({"check.call_in_file", {{"name", excerpt(call.name)}, {"line", call.line}, {"path", file}}});
      }
    }
  }
  return banned;
}

}  // namespace

std::vector<std::string> includedPaths(std::string_view bytes) {
  constexpr std::array keywords{"include", "include_once", "require", "require_once"};
  constexpr std::array requests{"$_get", "$_request", "$_post", "$argv", "filter_input"};
  const std::vector<Token> tokens = formats::phpTokensOf(decodeText(bytes));
  const auto isInclude = [&](const Token& token) { return std::ranges::contains(keywords, token.text); };
  const auto endsStatement = [](const Token& token) { return token.text == ";" || token.text == "?"; };
  const auto namesCode = [](const Token& token) { return token.quoted.contains(".php"); };
  // A program that is told its data file's name includes that file too, and it has no functions.
  bool dataToCome =
      std::ranges::any_of(tokens, [&](const Token& token) { return std::ranges::contains(requests, token.text); });
  std::vector<std::string> paths;
  for (auto next = std::ranges::find_if(tokens, isInclude); next != tokens.end();
       next = std::find_if(next, tokens.end(), isInclude)) {
    const std::span expression(next + 1, std::find_if(next, tokens.end(), endsStatement));
    next += 1 + std::ssize(expression);
    std::string path = pathOf(expression);
    if (!path.empty() || std::ranges::any_of(expression, namesCode) || !std::exchange(dataToCome, false)) {
      paths.push_back(std::move(path));
    }
  }
  return paths;
}

void examineSource(std::string_view bytes, SourceRules rules, Finding& finding, const Includes& includes) {
  if (rules.functions.empty()) {
    return;
  }
  std::set<std::string> defined;
  std::vector<FileCalls> files{{"", suspectCalls(formats::phpTokensOf(decodeText(bytes)), defined)}};
  for (const IncludedFile& file : includes.files) {
    files.push_back({file.name, suspectCalls(formats::phpTokensOf(decodeText(file.bytes)), defined)});
  }
  SourceFaults faults;
  for (const std::string_view name : rules.functions) {
    if (!defined.contains(lowerCase(name))) {
      faults.missing.push_back(name);
    }
  }
  if (rules.bansArrayFunctions) {
    faults.banned = bannedCalls(files, defined, finding.remarks);
  }

  Verdict verdict = faults.missing.empty() && faults.banned.empty() ? Verdict::Right : Verdict::Wrong;
  if (const auto refused = formats::refuseBinaryFile(bytes); !refused) {
    finding.remarks.insert(finding.remarks.begin(), refused.error().message);
    faults = {};
    verdict = Verdict::Unreadable;
  } else if (!faults.missing.empty() && !includes.complete && !includedPaths(bytes).empty()) {
    finding.remarks.insert(finding.remarks.begin(),
                           {"check.maybe_included", {{"names", fmt::to_string(fmt::join(faults.missing, ", "))}}});
    faults.missing.clear();
    verdict = faults.banned.empty() ? Verdict::Unreadable : Verdict::Wrong;
  } else if (verdict == Verdict::Right) {
    finding.remarks.push_back({"check.source_sound"});
  }
  if (finding.verdict == Verdict::Right && verdict != Verdict::Right) {
    finding.verdict = verdict;
    finding.unexposed.clear();
  }
  finding.source = std::move(faults);
}

}  // namespace tapet::check
