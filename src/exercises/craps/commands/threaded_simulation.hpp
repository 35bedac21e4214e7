#pragma once

#include "cli/progress_bar.hpp"
#include "exercises/craps/rules/simulator.hpp"

namespace tapet::cli {

/// How many cores the machine has, whatever share of them a container is given.
[[nodiscard]] int availableCores();

[[nodiscard]] craps::Tally simulate(const craps::Simulation& simulation, int threads, ProgressBar& bar);

}  // namespace tapet::cli
