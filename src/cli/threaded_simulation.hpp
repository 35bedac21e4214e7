#pragma once

#include "cli/progress_bar.hpp"
#include "craps/simulator.hpp"

namespace tapet::cli {

/// How many cores this process may use.
[[nodiscard]] int availableCores();

[[nodiscard]] craps::Tally simulate(const craps::Simulation& simulation, int threads, ProgressBar& bar);

}  // namespace tapet::cli
