#include "cli/check/shell_command.hpp"

#include <algorithm>

namespace tapet::cli {
namespace {

std::string shellWord(std::string_view text) {
  // A program would take a name that starts with a hyphen for an option.
  std::string word = text.starts_with('-') ? "'./" : "'";
  for (const char byte : text) {
    word += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
  }
  return word + '\'';
}

}  // namespace

std::string fillCommand(std::string_view command, std::span<const Filling> fillings) {
  std::string filled;
  std::string openQuote;
  while (!command.empty()) {
    const auto found =
        std::ranges::find_if(fillings, [&](const Filling& filling) { return command.starts_with(filling.first); });
    if (found != fillings.end()) {
      // The user's quote is closed before the word and opened again after it.
      filled += openQuote;
      filled += shellWord(found->second);
      filled += openQuote;
      command.remove_prefix(found->first.size());
      continue;
    }
    const std::string_view next = command.substr(0, command.front() == '\\' && openQuote != "'" ? 2 : 1);
    if (next == openQuote) {
      openQuote.clear();
    } else if (openQuote.empty() && (next == "'" || next == "\"")) {
      openQuote = next;
    }
    filled += next;
    command.remove_prefix(next.size());
  }
  return filled;
}

}  // namespace tapet::cli
