#pragma once

#include <vector>

#include "cli/command.hpp"

namespace tapet::craps {

[[nodiscard]] cli::Command playCommand();
[[nodiscard]] cli::Command oddsCommand();
[[nodiscard]] cli::Command simulateCommand();
[[nodiscard]] cli::Command checkCommand();
[[nodiscard]] cli::Command starterCommand();

[[nodiscard]] inline std::vector<cli::Command> commands() {
  return {playCommand(), oddsCommand(), simulateCommand(), checkCommand(), starterCommand()};
}

}  // namespace tapet::craps
