#pragma once

#include <span>
#include <string_view>

#include "cli/command.hpp"

namespace tapet::cli {

/// The commands of one exercise, or all of them if `exercise` is empty.
void printOverview(const Catalogue& say, const Stream& stream, std::span<const Command> commands,
                   std::string_view exercise);

void printHelp(const Catalogue& say, const Stream& stream, const Command& command);

}  // namespace tapet::cli
