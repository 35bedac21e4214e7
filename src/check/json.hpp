// Results as JSON. Scripts rely on these keys: more may be added, and none may change.
#pragma once

#include <optional>

#include "base/numbers/random.hpp"
#include "check/program/job.hpp"
#include "check/report.hpp"

namespace tapet::check {

/// `saved` is the file that holds the failing input; empty if there is none.
[[nodiscard]] std::string toJson(const Catalogue& say, const Finding& finding, std::optional<Seed> seed,
                                 std::string_view saved);
[[nodiscard]] std::string toJson(const Catalogue& say, std::span<const Marked> marks, std::optional<Seed> seed);

/// `isolation` is what confined the runs.
[[nodiscard]] std::string toJson(const Catalogue& say, const ProgramResult& result, std::string_view isolation);
[[nodiscard]] std::string toJson(const Catalogue& say, std::span<const MarkedProgram> marks,
                                 std::string_view isolation);
[[nodiscard]] std::string starterJson(std::string_view source);

}  // namespace tapet::check
