#pragma once

#include <string>

#include "rats/plan/planner.hpp"
#include "report/catalogue.hpp"
#include "report/section.hpp"

namespace tapet::report {

/// Whether the plan is the best, and the totals before and after.
[[nodiscard]] Section summary(const Catalogue& say, const rats::Plan& plan);

}  // namespace tapet::report
