// The review of a game: the mistakes, and how much of the result was luck.
//
// The expected net of a hand changes with each card and with each choice. Play is its value before the deal, plus the
// changes due to choices. Luck is the changes due to cards, so it averages 0 however one plays.
#pragma once

#include <vector>

#include "exercises/cards/rules/odds.hpp"

namespace tapet::cards {

/// A choice to fold or go on, when the other was worth more. A fold is compared with the smallest raise.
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
