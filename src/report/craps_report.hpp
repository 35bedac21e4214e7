#pragma once

#include <string>

#include "craps/round.hpp"
#include "report/catalogue.hpp"

namespace tapet::report {

/// "4 and 5 make 9".
[[nodiscard]] std::string describe(const Catalogue& say, craps::Roll roll);

/// Whether the round was won or lost, and why.
[[nodiscard]] std::string closingMessage(const Catalogue& say, const craps::Round& round);

}  // namespace tapet::report
