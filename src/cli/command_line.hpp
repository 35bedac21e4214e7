// From the program's arguments to a command and its options.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/exercises.hpp"

namespace tapet::cli {

struct Arguments {
  /// Null when no exercise was named.
  const Exercise* exercise = nullptr;
  /// Null when no verb was named.
  const Command* command = nullptr;
  std::map<std::string, std::string, std::less<>> options;
  std::string file;
  std::vector<std::string> paths;
};

/// `--lang` if it is valid, else the locale's language, else English. It is known before parsing,
/// so that a mistake in the arguments is explained in it too.
[[nodiscard]] Language chooseLanguage(std::span<const std::string> arguments);

[[nodiscard]] Attempt<Arguments> parseArguments(std::vector<std::string> words);

}  // namespace tapet::cli
