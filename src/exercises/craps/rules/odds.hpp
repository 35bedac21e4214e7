// The exact odds of craps, worked out from the rules in round.hpp by counting the 36 rolls.
#pragma once

#include <cstddef>
#include <vector>

#include "base/numbers/fraction.hpp"
#include "exercises/craps/rules/table.hpp"

namespace tapet::craps {

/// What follows from one sum on the first roll.
struct Opening {
  int sum = 0;
  /// How many of the 36 rolls give it.
  int ways = 0;
  /// With a point, how many of the 36 rolls end the series. Otherwise 0.
  int endingWays = 0;
  /// The chance to win once it has been rolled.
  Fraction win;

  [[nodiscard]] bool isPoint() const { return endingWays > 0; }
  [[nodiscard]] Fraction chance() const { return {ways, rollCount}; }
  /// How many rolls follow it, on average.
  [[nodiscard]] Fraction meanSeries() const { return isPoint() ? Fraction(rollCount, endingWays) : 0; }
};

/// Rounds of up to this many rolls are listed one by one, and longer ones together.
inline constexpr std::size_t listedLengths = 15;

struct Odds {
  /// From 2 to 12.
  std::vector<Opening> openings;
  Fraction win;
  Fraction meanRolls;
  Fraction varianceOfRolls;
  /// The chance of a round of one roll, of two, and so on; and last, of more than `listedLengths`.
  std::vector<Fraction> lengths;
};

[[nodiscard]] const Odds& exactOdds();

/// The chance to win the current round, using only the rolls that have been shown.
[[nodiscard]] Fraction chanceNow(const Table& table);

}  // namespace tapet::craps
