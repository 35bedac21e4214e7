// The green table, and what both games put on it.
#pragma once

#include <string>

#include "ui/ui.hpp"

namespace tapet::ui {

/// What would go one above another must go side by side on it.
[[nodiscard]] inline bool isLowTable(Rect stage) {
  return stage.height < 430 && stage.width > stage.height * 1.4F;
}

void drawBaize(Painter& paint, Rect rect);

/// The soft shadow under a die or a card.
void drawShadow(Painter& paint, Rect object, float opacity = 0.45F);

[[nodiscard]] float plaqueHeight(const Ui& ui, const std::string& text, float width);
/// The round's or the hand's message, on a dark plaque in the middle of `area`. It fades in at `from`.
void drawPlaque(Ui& ui, Rect area, const std::string& text, Colour colour, Time from);

}  // namespace tapet::ui
