// `check --program` and `starter`, for the exercises that are written in PHP.
#pragma once

#include <array>
#include <functional>
#include <memory>

#include "check/program/job.hpp"
#include "cli/command.hpp"

namespace tapet::cli {

inline constexpr Option programOption{"--program", "FILE", "help.program"};
inline constexpr Option phpOption{"--php", "PATH", "help.php"};

using NewProgramJob = std::function<std::unique_ptr<check::ProgramJob>(check::Submission)>;

/// `own` is the exercise's option that goes with `--program` alone, if it has one.
/// Without `--program`, the check is left to `otherwise`.
[[nodiscard]] Attempt<> checkProgram(const Invocation& invocation, std::string_view own, const NewProgramJob& newJob,
                                     const std::function<Attempt<>(const Invocation&)>& otherwise);

/// The texts are in the order of `Language`.
[[nodiscard]] Command starterCommand(std::string_view example, std::array<std::string_view, 3> texts);

}  // namespace tapet::cli
