#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "formats/classifier.hpp"

namespace tapet::cli {

struct Exercise {
  /// As in `tapet NAME VERB`.
  std::string_view name;
  std::vector<Command> commands;
  formats::Signature signature;
};

/// In the order that the help shows them.
[[nodiscard]] std::span<const Exercise> exercises();

}  // namespace tapet::cli
