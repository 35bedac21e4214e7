// Looking back over a game: the mistakes, and how much of the result was luck.
//
// From the deal to the end, what a hand is expected to net moves with each card and with each choice.
// Play is what it was worth before the deal, plus the moves due to choices. Luck is the moves due to
// cards, so it averages 0 however one plays.
#pragma once

#include <vector>

#include "exercises/cards/rules/odds.hpp"

namespace tapet::cards {

/// A choice to fold or go on, when the other was worth more. A fold is set against the smallest raise.
struct Mistake {
  Position position;
  bool folded = false;
  Fraction worthOfGoingOn;
  Fraction cost;
};

struct ReviewedHand {
  HandView hand;
  std::vector<Mistake> mistakes;
  Fraction play;

  [[nodiscard]] Fraction luck() const { return hand.outcome.net - play; }
  [[nodiscard]] Fraction costOfMistakes() const;
};

struct Review {
  std::vector<ReviewedHand> hands;
  Money net = 0;
  Fraction play;
  Fraction costOfMistakes;

  /// `hand` must be over.
  void add(const HandView& hand);
  [[nodiscard]] Fraction luck() const { return net - play; }
};

/// A finished hand as it stood at each of the player's choices, and at its end.
[[nodiscard]] std::vector<HandView> momentsOf(const HandView& hand);

}  // namespace tapet::cards
