// A game of high card: hand after hand, until the player leaves, has nothing left or reaches the largest balance. The
// same setup and the same moves always give the same game.
#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "exercises/cards/rules/hand.hpp"

namespace tapet::cards {

inline constexpr Money largestBalance = 1'000'000'000'000;
inline constexpr Money usualBalance = 100;
inline constexpr std::size_t longestName = 64;

struct Options {
  bool freshDeck = false;
  bool cheapFold = false;
};

struct Setup {
  std::string name;
  Money balance = usualBalance;
  Options options;
  Seed seed = 0;
  /// The values dealt first. They must have passed `checkStaged`.
  std::vector<int> staged;
};

/// Deals again. With staged values, it does so from a new shuffle that has them on top.
struct NextHand {
  std::vector<int> staged;
};
/// Ends the game, and folds a hand that is still open.
struct Leave {};
using Move = std::variant<Bet, NextHand, Leave>;

struct Game {
  Setup setup;
  Deck deck;
  /// The hand on the table, which may be over.
  Hand hand;
  std::vector<HandView> finished;
  /// As it stood after the last finished hand.
  Money balance = 0;
  bool left = false;

  [[nodiscard]] Money net() const { return balance - setup.balance; }
  [[nodiscard]] bool handOpen() const { return hand.view().step != Step::Over; }
  /// The balance, less what is at stake in an open hand.
  [[nodiscard]] Money unstaked() const { return balance - (handOpen() ? hand.view().stake : 0); }
  [[nodiscard]] bool broke() const { return balance == 0; }
  [[nodiscard]] bool brokeTheBank() const { return !handOpen() && balance >= largestBalance; }
  [[nodiscard]] bool canDeal() const { return !handOpen() && !left && !broke() && !brokeTheBank(); }
};

/// A game with its first hand dealt.
[[nodiscard]] Game startGame(Setup setup);

[[nodiscard]] std::optional<IllegalMove> whyNot(const Game& game, const Move& move);
[[nodiscard]] std::expected<Game, IllegalMove> play(Game game, const Move& move);

[[nodiscard]] Result<std::string> parseName(std::string_view text);
[[nodiscard]] Result<Money> parseBalance(std::string_view text);
[[nodiscard]] Result<Raise> parseRaise(std::string_view text, const Conditions& conditions);

}  // namespace tapet::cards
