// Results as JSON. Scripts rely on these keys: more may be added, and none may change.
// An exact figure is a string in lowest terms, such as "244/495" or "-2".
#pragma once

#include <string>

#include "exercises/cards/rules/coach.hpp"
#include "exercises/cards/rules/game.hpp"
#include "exercises/cards/rules/review.hpp"
#include "exercises/cards/rules/strategy.hpp"

namespace tapet::cards {

[[nodiscard]] std::string toJson(const Setup& setup, const Review& review);
[[nodiscard]] std::string toJson(const Advice& advice);
[[nodiscard]] std::string toJson(const Strategy& strategy);

}  // namespace tapet::cards
