// What to do in a position, and how much to raise.
#pragma once

#include "exercises/cards/rules/odds.hpp"

namespace tapet::cards {

/// The raise with the largest expected logarithm of the balance, if the double is then chosen by expected money. It is
/// the smallest raise if every raise may lose the whole balance.
///
/// Expected money cannot choose the amount. On a good hand it grows with the raise, so the player would stake so much
/// that one loss ends the game.
[[nodiscard]] Money steadiestRaise(Position position);

struct Advice {
  Position position;
  /// Of going on with the position's raise.
  Prospects prospects;
  Fraction goOn;
  Money fold = 0;

  /// Before the raise, the coach's own amount, and what going on is then worth.
  struct Suggestion {
    Money raise = 0;
    Prospects prospects;
    /// Even that raise may leave the player with nothing.
    bool risksAll = false;
  };
  std::optional<Suggestion> suggestion;
  /// Folding is worth strictly more than doubling, or than the smallest raise.
  bool shouldFold = false;
};

[[nodiscard]] Advice advise(const Position& position);

}  // namespace tapet::cards
