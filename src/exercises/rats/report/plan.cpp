#include "exercises/rats/report/plan.hpp"

namespace tapet::rats {

Section summary(const Catalogue& say, const Plan& plan) {
  const bool cheese = plan.goal == Goal::Cheese;
  const char* const optimal = cheese ? "plan.optimal_cheese" : "plan.optimal_rats";
  const char* const unproved = cheese ? "plan.unproved_cheese" : "plan.unproved_rats";
  const auto row = [&](std::string_view key, std::size_t Totals::* total) {
    return std::vector{say(key), say.number(static_cast<std::int64_t>(plan.before.*total)),
                       say.number(static_cast<std::int64_t>(plan.after.*total))};
  };
  return {.title = say("plan.added", {{"count", plan.placed.size()}}),
          .paragraphs = {say(plan.isOptimal() ? optimal : unproved, {{"bound", plan.bound}})},
          .table = {{say("cards.total"), say("plan.before"), say("plan.after")},
                    row("check.cheeses_eaten", &Totals::cheesesEaten),
                    row("check.rats_caught", &Totals::ratsCaught)}};
}

}  // namespace tapet::rats
