#pragma once

#include <vector>

#include "cli/command.hpp"

namespace tapet::rats {

[[nodiscard]] cli::Command runCommand();
[[nodiscard]] cli::Command planCommand();
[[nodiscard]] cli::Command pipelineCommand();
[[nodiscard]] cli::Command generateCommand();
[[nodiscard]] cli::Command checkCommand();

[[nodiscard]] inline std::vector<cli::Command> commands() {
  return {runCommand(), planCommand(), pipelineCommand(), generateCommand(), checkCommand()};
}

}  // namespace tapet::rats
