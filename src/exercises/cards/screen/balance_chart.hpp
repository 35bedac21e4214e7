#pragma once

#include "exercises/cards/rules/review.hpp"
#include "ui/ui.hpp"

namespace tapet::ui {

/// The balance after each hand, and what it would be without luck. There must be at least one hand.
void drawBalanceChart(Ui& ui, Rect rect, const cards::Review& review);

}  // namespace tapet::ui
