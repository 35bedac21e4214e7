// The solution of the whole game, and a simpler table by sums that a person can follow.
#pragma once

#include <optional>
#include <vector>

#include "exercises/cards/rules/odds.hpp"

namespace tapet::cards {

struct SolvedHand {
  Position position;
  /// Of being dealt it.
  Fraction chance;
  Prospects prospects;
};

/// What to do with any three cards that have this sum.
struct Guideline {
  int sum = 0;
  Fraction win;
  /// Of raising, and then doubling as this guideline says.
  Fraction worth;
  bool raises = false;
  /// Double when the dealer's two cards add up to this or less. It is 0 for never, and empty for always.
  std::optional<int> doubleUpTo;
};

struct Strategy {
  Conditions conditions;
  Money raise = 1;
  /// Of a hand, with best play.
  Fraction worth;
  std::vector<SolvedHand> hands;
  /// From the lowest sum to the highest.
  std::vector<Guideline> guidelines;
  /// A little less than `worth`, since sums do not tell which cards are gone.
  Fraction worthByGuidelines;
};

[[nodiscard]] Strategy solve(const Conditions& conditions, Money raise);

}  // namespace tapet::cards
