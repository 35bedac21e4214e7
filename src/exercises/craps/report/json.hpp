// Results as JSON. Scripts rely on these keys: more may be added, and none may change.
// An exact figure is a string in lowest terms, such as "244/495" or "-2".
#pragma once

#include <string>

#include "exercises/craps/rules/odds.hpp"
#include "exercises/craps/rules/tally.hpp"

namespace tapet::craps {

[[nodiscard]] std::string toJson(const Round& round, Seed seed);
[[nodiscard]] std::string toJson(const Odds& odds);
[[nodiscard]] std::string toJson(const Tally& tally, Seed seed);

}  // namespace tapet::craps
