#pragma once

#include <span>
#include <string>

#include "base/report/catalogue.hpp"
#include "exercises/cards/rules/game.hpp"

namespace tapet::cards {

/// The names that JSON and CSV use.
[[nodiscard]] const char* codeOf(Winner winner);
[[nodiscard]] const char* codeOf(Ending ending);

/// "7 of coins".
[[nodiscard]] std::string describe(const Catalogue& say, Card card);
[[nodiscard]] std::string describe(const Catalogue& say, std::span<const Card> cards);

/// Why the dealer folded or went on.
[[nodiscard]] std::string explain(const Catalogue& say, const DealerDecision& decision, bool cheapFold);

/// How a finished hand ended, as a sentence.
[[nodiscard]] std::string outcomeMessage(const Catalogue& say, const HandView& hand);
/// Who won a finished hand and how, for the closing list.
[[nodiscard]] std::string outcomeInBrief(const Catalogue& say, const HandView& hand);

/// The total won or lost.
[[nodiscard]] std::string totalMessage(const Catalogue& say, const std::string& name, Money net, Money balance);
/// Why no more hands can be dealt; empty if more can.
[[nodiscard]] std::string endMessage(const Catalogue& say, const Game& game);

}  // namespace tapet::cards
