// Results as JSON. Scripts rely on these keys: more may be added, and none may change.
#pragma once

#include <string>

#include "base/report/catalogue.hpp"
#include "exercises/rats/rules/plan/planner.hpp"

namespace tapet::rats {

[[nodiscard]] std::string toJson(const Catalogue& say, const Answer& answer);
/// The answer, with the rankings too.
[[nodiscard]] std::string toJson(const Catalogue& say, const Factory& factory, const Plague& plague, bool withEvents);
[[nodiscard]] std::string toJson(const Catalogue& say, const Factory& factory, const Plan& plan);

}  // namespace tapet::rats
