#pragma once

#include <optional>

#include "exercises/cards/rules/deck.hpp"
#include "ui/draw/painter.hpp"

namespace tapet::cards::screen {

using namespace ui;

/// A card's height over its width.
inline constexpr float cardShape = 1.5F;

/// With no card, the back is drawn. `turned` goes from 0, face down, to 1, face up.
void drawCard(Painter& paint, Rect rect, std::optional<Card> card, float turned = 1);

}  // namespace tapet::cards::screen
