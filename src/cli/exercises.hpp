#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace tapet::cli {

struct Exercise {
  /// As in `tapet NAME VERB`.
  std::string_view name;
  std::vector<Command> commands;
};

/// In the order that the help shows them.
[[nodiscard]] std::span<const Exercise> exercises();

}  // namespace tapet::cli
