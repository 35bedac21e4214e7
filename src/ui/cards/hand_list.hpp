// The list of hands: in the side panel while the game goes on, and on the table when it is over.
#pragma once

#include "cards/game.hpp"
#include "ui/widgets/scroller.hpp"

namespace tapet::ui {

/// The hands, in at most `mostRows` rows that scroll, and the total under them.
void drawHandList(Ui& ui, Column& column, Scroller& scroller, const cards::Game& game, std::size_t mostRows);

void drawClosingList(Ui& ui, Rect stage, Scroller& scroller, const cards::Game& game);

}  // namespace tapet::ui
