#include "exercises/cards/rules/game.hpp"

#include <utility>

#include "base/numbers/whole_numbers.hpp"
#include "base/text/text.hpp"

namespace tapet::cards {
namespace {

void placeBet(Game& game, const Bet& bet) {
  game.hand = play(game.hand, bet).value();
  if (!game.handOpen()) {
    game.balance += game.hand.view().outcome.net;
    game.finished.push_back(game.hand.view());
  }
}

void dealNext(Game& game) {
  const HandView& last = game.hand.view();
  const Deal deal = game.deck.deal();
  const Seen seen = game.deck.justShuffled() ? Seen() : last.conditions.seen.with(last.player).with(last.dealer);
  game.hand = Hand(deal, {.balance = game.balance, .cheapFold = game.setup.options.cheapFold, .seen = seen});
}

}  // namespace

Game startGame(Setup setup) {
  Deck deck(setup.seed, setup.options.freshDeck);
  deck.stage(setup.staged);
  const Money balance = setup.balance;
  Hand hand(deck.deal(), {.balance = balance, .cheapFold = setup.options.cheapFold});
  return {.setup = std::move(setup), .deck = std::move(deck), .hand = std::move(hand), .balance = balance};
}

std::optional<IllegalMove> whyNot(const Game& game, const Move& move) {
  if (const auto* bet = std::get_if<Bet>(&move)) {
    return game.hand.whyNot(*bet);
  }
  const auto* next = std::get_if<NextHand>(&move);
  if (game.left || (next != nullptr && !game.canDeal())) {
    return IllegalMove::OutOfTurn;
  }
  if (next != nullptr && !checkStaged(next->staged, game.setup.options.freshDeck)) {
    return IllegalMove::ImpossibleCards;
  }
  return std::nullopt;
}

std::expected<Game, IllegalMove> play(Game game, const Move& move) {
  if (const auto why = whyNot(game, move)) {
    return std::unexpected(*why);
  }
  if (const auto* bet = std::get_if<Bet>(&move)) {
    placeBet(game, *bet);
  } else if (const auto* next = std::get_if<NextHand>(&move)) {
    if (!next->staged.empty()) {
      game.deck.stage(next->staged);
    }
    dealNext(game);
  } else {
    if (game.handOpen()) {
      placeBet(game, Fold{});
    }
    game.left = true;
  }
  return game;
}

Result<std::string> parseName(std::string_view text) {
  text = trim(text);
  if (text.empty()) {
    return failure("cards.name_missing");
  }
  if (countCharacters(text) > longestName) {
    return failure("cards.name_too_long", {{"limit", longestName}});
  }
  return std::string(text);
}

Result<Money> parseBalance(std::string_view text) {
  return parseWhole(text, 1, largestBalance);
}

Result<Raise> parseRaise(std::string_view text, const Conditions& conditions) {
  return parseWhole(text, conditions.smallestRaise(), conditions.largestRaise()).transform([](Money amount) {
    return Raise{.amount = amount};
  });
}

}  // namespace tapet::cards
