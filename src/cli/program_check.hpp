// Runs a student's program, judges what it prints, and shrinks the input that it fails on.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "base/numbers/random.hpp"
#include "check/finding.hpp"
#include "cli/trial.hpp"
#include "cli/workbench.hpp"

namespace tapet::cli {

struct Program {
  /// As the user gave it, with its placeholders.
  std::string command;
  /// What `{program}` stands for.
  std::string path;
};

struct Evidence {
  std::string fileName;
  std::string bytes;
};

struct Checked {
  check::Finding finding;
  /// The input that it failed on or, for craps, what it printed.
  std::optional<Evidence> evidence;
};

/// Stops at the first trial that fails.
[[nodiscard]] Result<Checked> runTrials(Workbench& bench, const Program& program, std::span<const Trial> trials,
                                        bool shrink);

/// Runs it until it has played `rounds` rounds of craps, or one that is not right.
[[nodiscard]] Result<Checked> runRounds(const Workbench& bench, const Program& program, std::size_t rounds, Seed seed);

}  // namespace tapet::cli
