// The results for data and for checks, as JSON. Scripts rely on these keys: more may be added, and none may change.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/random.hpp"
#include "rats/plan/planner.hpp"
#include "report/arrays_report.hpp"
#include "report/check_report.hpp"

namespace tapet::report {

/// Each listing under its key. It is written as it goes, with every digit of every value.
void writeJson(const arrays::Listings& listings, std::span<const arrays::Operation> operations,
               std::span<const std::string_view> keys, const Writer& write);

[[nodiscard]] std::string toJson(const Catalogue& say, const rats::Answer& answer);
/// The answer, with the rankings too.
[[nodiscard]] std::string toJson(const Catalogue& say, const rats::Factory& factory, const rats::Plague& plague,
                                 bool withEvents);

[[nodiscard]] std::string toJson(const Catalogue& say, const rats::Factory& factory, const rats::Plan& plan);

/// `saved` is the file that holds the failing input; empty if there is none.
[[nodiscard]] std::string toJson(const Catalogue& say, const check::Finding& finding, std::optional<Seed> seed,
                                 std::string_view saved);
[[nodiscard]] std::string toJson(const Catalogue& say, std::span<const Marked> marks, std::optional<Seed> seed);

}  // namespace tapet::report
