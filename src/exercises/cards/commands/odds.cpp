// cards odds: a position, or the whole game.
#include <algorithm>
#include <array>

#include "base/numbers/whole_numbers.hpp"
#include "base/text/text.hpp"
#include "cli/command.hpp"
#include "cli/sections.hpp"
#include "exercises/cards/commands/printing.hpp"
#include "exercises/cards/report/coach.hpp"
#include "exercises/cards/report/json.hpp"

namespace tapet::cli {
namespace {

using Cards = std::vector<cards::Card>;

/// The option's cards, if the deck still has them after those of `taken`, to which they are added.
Attempt<Cards> readCards(const Invocation& invocation, std::string_view option, std::size_t fewest, std::size_t most,
                         cards::Seen& taken) {
  return invocation.read<Cards>(option, [&](std::string_view text) -> Result<Cards> {
    const auto values = trim(text).empty() ? std::vector<int>() : parseFaces(text, cards::highestValue);
    if (!values) {
      return std::unexpected(values.error());
    }
    if (values->size() < fewest || values->size() > most) {
      return failure(fewest == most ? "usage.card_count" : "usage.too_many_seen",
                     {{"wanted", most}, {"given", values->size()}});
    }
    Cards list;
    for (const int value : *values) {
      if (taken.of(value) == cards::suitCount) {
        return failure("usage.fifth_card", {{"position", list.size() + 1}, {"value", value}});
      }
      taken = taken.with(std::array{list.emplace_back(value)});
    }
    return list;
  });
}

/// With no `--player`, its cards mean nothing.
Attempt<cards::Position> readPosition(const Invocation& invocation) {
  cards::Seen taken;
  const auto player = readCards(invocation, "--player", 3, 3, taken);
  const auto dealer = readCards(invocation, "--dealer", 2, 2, taken);
  const bool fresh = invocation.has("--fresh-deck");
  const auto seen = fresh ? Cards() : readCards(invocation, "--seen", 0, cards::deckSize - cards::cardsPerHand, taken);
  for (const auto* list : {&player, &dealer, &seen}) {
    if (!*list) {
      return std::unexpected(list->error());
    }
  }
  if (player->empty() && !dealer->empty()) {
    return blame<cards::Position>("--dealer", failure("usage.needs_player"));
  }
  if (fresh && invocation.has("--seen")) {
    invocation.note({"usage.note_seen_ignored"});
  }

  cards::Position position{
      .conditions = {.cheapFold = invocation.has("--cheap-fold"), .seen = cards::Seen().with(*seen)}};
  std::ranges::copy(*player, position.player.begin());
  if (!dealer->empty()) {
    position.dealer = {dealer->front(), dealer->back()};
  }
  return invocation.read("--balance", cards::parseBalance, cards::usualBalance)
      .and_then([&](cards::Money balance) {
        position.conditions.balance = balance;
        // A player who cannot cover the smallest raise goes all in.
        const cards::Money most = std::max<cards::Money>(1, position.conditions.largestRaise());
        return invocation.whole("--raise", position.conditions.smallestRaise(), most, 1);
      })
      .transform([&](cards::Money raise) {
        position.raise = std::min(raise, position.conditions.largestRaise());
        return position;
      });
}

Attempt<> printCardsOdds(const Invocation& invocation) {
  return readPosition(invocation).transform([&](const cards::Position& position) {
    const Stream& out = invocation.console.out;
    if (invocation.has("--player")) {
      const cards::Advice advice = cards::advise(position);
      invocation.json() ? out.write(toJson(advice)) : printOdds(invocation.say, out, advice);
    } else {
      const cards::Strategy strategy = cards::solve(position.conditions, position.raise);
      invocation.json() ? out.write(toJson(strategy))
                        : printSections(out, std::array{strategyTable(invocation.say, strategy)});
    }
  });
}

}  // namespace

Command cardsOdds() {
  return {.exercise = "cards",
          .verb = "odds",
          .helpKey = "help.cards_odds",
          .example = "--player 7,6,5 --dealer 9,4",
          .options = {{"--player", "7,6,5", "help.player"},
                      {"--dealer", "9,4", "help.dealer"},
                      {"--seen", "12,3,8", "help.seen"},
                      {"--balance", "N", "help.balance_before"},
                      {"--raise", "N", "help.raise"},
                      {"--fresh-deck", "", "cards.fresh_deck"},
                      {"--cheap-fold", "", "help.cheap_fold"}},
          .run = printCardsOdds};
}

}  // namespace tapet::cli
