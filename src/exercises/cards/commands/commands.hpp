#pragma once

#include <vector>

#include "cli/command.hpp"

namespace tapet::cards {

[[nodiscard]] cli::Command playCommand();
[[nodiscard]] cli::Command oddsCommand();

[[nodiscard]] inline std::vector<cli::Command> commands() {
  return {playCommand(), oddsCommand()};
}

}  // namespace tapet::cards
