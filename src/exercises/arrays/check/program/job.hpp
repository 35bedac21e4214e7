#pragma once

#include <memory>

#include "check/program/job.hpp"

namespace tapet::arrays {

/// Runs the whole program on a few data files, and calls each function on lists from the shortest up.
[[nodiscard]] std::unique_ptr<check::ProgramJob> programJob(check::Submission submission);

}  // namespace tapet::arrays
