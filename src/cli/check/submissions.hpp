// Finds the files that students handed in.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "check/php_source.hpp"
#include "cli/command.hpp"

namespace tapet::cli {

/// The paths of `--each`, with each folder of saved outputs replaced by its files, at any depth.
[[nodiscard]] std::vector<std::string> submissions(const Invocation& invocation);

/// The files that the `source` at `path` includes, and those that they include.
[[nodiscard]] check::Includes readIncludes(const Invocation& invocation, const std::string& path,
                                           std::string_view source);

}  // namespace tapet::cli
