// The coach's advice and the closing list, on a terminal.
#pragma once

#include <cstdint>

#include "cards/coach.hpp"
#include "cards/game.hpp"
#include "cards/review.hpp"
#include "cli/console.hpp"
#include "report/catalogue.hpp"

namespace tapet::cli {

/// In a few lines, between the questions of a game.
void printCoaching(const report::Catalogue& say, const Stream& stream, const cards::Advice& advice);
/// In full, with the exact fractions.
void printOdds(const report::Catalogue& say, const Stream& stream, const cards::Advice& advice);

void printClosingList(const report::Catalogue& say, const Stream& stream, const cards::Setup& setup,
                      const cards::Review& review);

}  // namespace tapet::cli
