#pragma once

#include <vector>

#include "cli/command.hpp"

namespace tapet::arrays {

[[nodiscard]] cli::Command runCommand();
[[nodiscard]] cli::Command generateCommand();
[[nodiscard]] cli::Command checkCommand();
[[nodiscard]] cli::Command starterCommand();

[[nodiscard]] inline std::vector<cli::Command> commands() {
  return {runCommand(), generateCommand(), checkCommand(), starterCommand()};
}

}  // namespace tapet::arrays
