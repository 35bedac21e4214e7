#pragma once

#include "exercises/craps/check/program/staging.hpp"

namespace tapet::craps {

/// Asks for the runs that judge the five functions. `staging` must last as long as the job, and is added to.
void checkFunctions(check::ProgramJob& job, Staging& staging);

}  // namespace tapet::craps
