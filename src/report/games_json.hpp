// The two games as JSON. Scripts rely on these keys: more may be added, and none may change.
// An exact figure is a string in lowest terms, such as "244/495" or "-2".
#pragma once

#include <string>

#include "cards/coach.hpp"
#include "cards/game.hpp"
#include "cards/review.hpp"
#include "cards/strategy.hpp"
#include "craps/odds.hpp"
#include "craps/tally.hpp"

namespace tapet::report {

[[nodiscard]] std::string toJson(const craps::Round& round, Seed seed);
[[nodiscard]] std::string toJson(const craps::Odds& odds);
[[nodiscard]] std::string toJson(const craps::Tally& tally, Seed seed);

[[nodiscard]] std::string toJson(const cards::Setup& setup, const cards::Review& review);
[[nodiscard]] std::string toJson(const cards::Advice& advice);
[[nodiscard]] std::string toJson(const cards::Strategy& strategy);

}  // namespace tapet::report
