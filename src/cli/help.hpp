#pragma once

#include "cli/exercises.hpp"

namespace tapet::cli {

/// The commands of one exercise, or of them all if `only` is null.
void printOverview(const Catalogue& say, const Stream& stream, const Exercise* only);

void printHelp(const Catalogue& say, const Stream& stream, const Exercise& exercise, const Command& command);

}  // namespace tapet::cli
