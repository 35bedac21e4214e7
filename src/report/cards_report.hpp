#pragma once

#include <span>
#include <string>

#include "cards/game.hpp"
#include "report/catalogue.hpp"

namespace tapet::report {

/// The names that JSON and CSV use.
[[nodiscard]] const char* codeOf(cards::Winner winner);
[[nodiscard]] const char* codeOf(cards::Ending ending);

/// "7 of coins".
[[nodiscard]] std::string describe(const Catalogue& say, cards::Card card);
[[nodiscard]] std::string describe(const Catalogue& say, std::span<const cards::Card> cards);

/// Why the dealer folded or went on.
[[nodiscard]] std::string explain(const Catalogue& say, const cards::DealerDecision& decision, bool cheapFold);

/// How a finished hand ended, as a sentence.
[[nodiscard]] std::string outcomeMessage(const Catalogue& say, const cards::HandView& hand);
/// Who won a finished hand and how, for the closing list.
[[nodiscard]] std::string outcomeInBrief(const Catalogue& say, const cards::HandView& hand);

/// The total won or lost.
[[nodiscard]] std::string totalMessage(const Catalogue& say, const std::string& name, cards::Money net,
                                       cards::Money balance);
/// Why no more hands can be dealt; empty if more can.
[[nodiscard]] std::string endMessage(const Catalogue& say, const cards::Game& game);

}  // namespace tapet::report
