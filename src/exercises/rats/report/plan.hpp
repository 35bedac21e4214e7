#pragma once

#include <string>

#include "base/report/catalogue.hpp"
#include "base/report/section.hpp"
#include "exercises/rats/rules/plan/planner.hpp"

namespace tapet::rats {

/// Whether the plan is the best, and the totals before and after.
[[nodiscard]] Section summary(const Catalogue& say, const Plan& plan);

}  // namespace tapet::rats
