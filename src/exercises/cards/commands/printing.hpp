// The coach's advice and the closing list, on a terminal.
#pragma once

#include "base/report/catalogue.hpp"
#include "cli/terminal/console.hpp"
#include "exercises/cards/rules/coach.hpp"
#include "exercises/cards/rules/game.hpp"
#include "exercises/cards/rules/review.hpp"

namespace tapet::cards {

/// In a few lines, between the questions of a game.
void printCoaching(const Catalogue& say, const cli::Stream& stream, const Advice& advice);
/// In full, with the exact fractions.
void printOdds(const Catalogue& say, const cli::Stream& stream, const Advice& advice);

void printClosingList(const Catalogue& say, const cli::Stream& stream, const Setup& setup, const Review& review);

}  // namespace tapet::cards
