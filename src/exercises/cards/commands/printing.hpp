// The coach's advice and the closing list, on a terminal.
#pragma once

#include <cstdint>

#include "base/report/catalogue.hpp"
#include "cli/console.hpp"
#include "exercises/cards/rules/coach.hpp"
#include "exercises/cards/rules/game.hpp"
#include "exercises/cards/rules/review.hpp"

namespace tapet::cli {

/// In a few lines, between the questions of a game.
void printCoaching(const Catalogue& say, const Stream& stream, const cards::Advice& advice);
/// In full, with the exact fractions.
void printOdds(const Catalogue& say, const Stream& stream, const cards::Advice& advice);

void printClosingList(const Catalogue& say, const Stream& stream, const cards::Setup& setup,
                      const cards::Review& review);

}  // namespace tapet::cli
