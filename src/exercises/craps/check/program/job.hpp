#pragma once

#include <memory>

#include "check/program/job.hpp"

namespace tapet::craps {

/// Calls each function, and plays whole rounds, with staged dice. With `anyFunctions`, only the rounds count.
[[nodiscard]] std::unique_ptr<check::ProgramJob> programJob(check::Submission submission, bool anyFunctions);

}  // namespace tapet::craps
