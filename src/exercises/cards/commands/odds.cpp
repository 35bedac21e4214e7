// cards odds: a position, or the whole game.
#include <algorithm>
#include <array>

#include "base/numbers/whole_numbers.hpp"
#include "base/text/text.hpp"
#include "cli/terminal/sections.hpp"
#include "exercises/cards/commands/commands.hpp"
#include "exercises/cards/commands/printing.hpp"
#include "exercises/cards/report/coach.hpp"
#include "exercises/cards/report/json.hpp"

namespace tapet::cards {

using namespace cli;

namespace {

using Cards = std::vector<Card>;

/// Reads the option's cards and adds them to `taken`. It refuses a fifth card of one value.
Attempt<Cards> readCards(const Invocation& invocation, std::string_view option, std::size_t fewest, std::size_t most,
                         Seen& taken) {
  return invocation.read<Cards>(option, [&](std::string_view text) -> Result<Cards> {
    const auto values = trim(text).empty() ? std::vector<int>() : parseFaces(text, highestValue);
    if (!values) {
      return std::unexpected(values.error());
    }
    if (values->size() < fewest || values->size() > most) {
      return failure(fewest == most ? "usage.card_count" : "usage.too_many_seen",
                     {{"wanted", most}, {"given", values->size()}});
    }
    Cards list;
    for (const int value : *values) {
      if (taken.of(value) == suitCount) {
        return failure("usage.fifth_card", {{"position", list.size() + 1}, {"value", value}});
      }
      taken = taken.with(std::array{list.emplace_back(value)});
    }
    return list;
  });
}

/// Without `--player`, only its conditions and its raise are set.
Attempt<Position> readPosition(const Invocation& invocation) {
  Seen taken;
  const auto player = readCards(invocation, "--player", 3, 3, taken);
  const auto dealer = readCards(invocation, "--dealer", 2, 2, taken);
  const bool fresh = invocation.has("--fresh-deck");
  const auto seen = fresh ? Cards() : readCards(invocation, "--seen", 0, deckSize - cardsPerHand, taken);
  for (const auto* list : {&player, &dealer, &seen}) {
    if (!*list) {
      return std::unexpected(list->error());
    }
  }
  if (player->empty() && !dealer->empty()) {
    return blame<Position>("--dealer", failure("usage.needs_player"));
  }
  if (fresh && invocation.has("--seen")) {
    invocation.note({"usage.note_seen_ignored"});
  }

  Position position{.conditions = {.cheapFold = invocation.has("--cheap-fold"), .seen = Seen().with(*seen)}};
  std::ranges::copy(*player, position.player.begin());
  if (!dealer->empty()) {
    position.dealer = {dealer->front(), dealer->back()};
  }
  return invocation.read("--balance", parseBalance, usualBalance)
      .and_then([&](Money balance) {
        position.conditions.balance = balance;
        // A player who cannot cover the smallest raise goes all in.
        const Money most = std::max<Money>(1, position.conditions.largestRaise());
        return invocation.whole("--raise", position.conditions.smallestRaise(), most, 1);
      })
      .transform([&](Money raise) {
        position.raise = std::min(raise, position.conditions.largestRaise());
        return position;
      });
}

Attempt<> run(const Invocation& invocation) {
  return readPosition(invocation).transform([&](const Position& position) {
    const Stream& out = invocation.console.out;
    if (invocation.has("--player")) {
      const Advice advice = advise(position);
      invocation.json() ? out.write(toJson(advice)) : printOdds(invocation.say, out, advice);
    } else {
      const Strategy strategy = solve(position.conditions, position.raise);
      invocation.json() ? out.write(toJson(strategy))
                        : printSections(out, std::array{strategyTable(invocation.say, strategy)});
    }
  });
}

}  // namespace

Command oddsCommand() {
  return {.verb = "odds",
          .helpKey = "help.cards_odds",
          .example = "--player 7,6,5 --dealer 9,4",
          .options = {{"--player", "7,6,5", "help.player"},
                      {"--dealer", "9,4", "help.dealer"},
                      {"--seen", "12,3,8", "help.seen"},
                      {"--balance", "N", "help.balance_before"},
                      {"--raise", "N", "help.raise"},
                      {"--fresh-deck", "", "cards.fresh_deck"},
                      {"--cheap-fold", "", "help.cheap_fold"}},
          .run = run};
}

}  // namespace tapet::cards
