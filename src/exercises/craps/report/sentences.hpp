#pragma once

#include <string>

#include "base/report/catalogue.hpp"
#include "exercises/craps/rules/round.hpp"

namespace tapet::craps {

/// "4 and 5 make 9".
[[nodiscard]] std::string describe(const Catalogue& say, Roll roll);

/// Whether the round was won or lost, and why.
[[nodiscard]] std::string closingMessage(const Catalogue& say, const Round& round);

}  // namespace tapet::craps
