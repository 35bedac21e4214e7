#include "cards/game.hpp"

#include <utility>

#include "base/text.hpp"
#include "base/whole_numbers.hpp"

namespace tapet::cards {
namespace {

void placeBet(Game& game, const Bet& bet) {
  game.hand = play(game.hand, bet).value();
  if (!game.handOpen()) {
    game.balance += game.hand.view().outcome.net;
    game.finished.push_back(game.hand.view());
  }
}

}  // namespace

Game startGame(Setup setup) {
  Deck deck(setup.seed, setup.options.freshDeck);
  deck.stage(setup.staged);
  const Money balance = setup.balance;
  Hand hand(deck.deal(), balance, setup.options.cheapFold);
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
    game.hand = Hand(game.deck.deal(), game.balance, game.setup.options.cheapFold);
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

Result<Raise> parseRaise(std::string_view text, const HandView& hand) {
  return parseWhole(text, hand.smallestRaise(), hand.largestRaise()).transform([](Money amount) {
    return Raise{.amount = amount};
  });
}

}  // namespace tapet::cards
