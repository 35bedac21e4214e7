#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "check/program/job.hpp"
#include "check/report.hpp"
#include "cli/command.hpp"

namespace tapet::cli {

/// `saved` is the file that holds the failing input, if there is one.
void printFinding(const Invocation& invocation, const check::Finding& finding, std::optional<Seed> seed,
                  std::string_view saved);

void printClass(const Invocation& invocation, std::span<const check::Marked> marks, std::span<const check::Part> parts,
                std::optional<Seed> seed);

/// `isolation` is what confined the runs.
void printProgram(const Invocation& invocation, const check::ProgramResult& result, std::string_view isolation);
void printPrograms(const Invocation& invocation, std::span<const check::MarkedProgram> marks,
                   std::string_view isolation);

}  // namespace tapet::cli
