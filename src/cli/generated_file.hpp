#pragma once

#include <functional>
#include <string_view>

#include "base/report/writer.hpp"
#include "cli/command.hpp"

namespace tapet::cli {

/// Writes a seeded data file to the output, and its seed to the error stream.
/// With `--json` both go in one object, where the file is the value of `key`.
[[nodiscard]] Attempt<> printGeneratedFile(const Invocation& invocation, std::string_view key,
                                           const std::function<void(Seed, const Writer&)>& writeFile);

}  // namespace tapet::cli
