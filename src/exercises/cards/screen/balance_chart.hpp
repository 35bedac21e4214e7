#pragma once

#include "exercises/cards/rules/review.hpp"
#include "ui/ui.hpp"

namespace tapet::cards::screen {

using namespace ui;

/// The balance after each hand, and what it would be without luck. There must be at least one hand.
void drawBalanceChart(Ui& ui, Rect rect, const Review& review);

}  // namespace tapet::cards::screen
