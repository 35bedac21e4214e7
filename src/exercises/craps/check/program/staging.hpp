// The rounds that a program is given, and what is known from the dice that it took and showed.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "check/program/job.hpp"
#include "exercises/craps/rules/round.hpp"

namespace tapet::craps {

inline constexpr check::Mistake putDicesNotUsed{"put_dices_not_used", "mistake.put_dices_not_used",
                                                "hint.put_dices_not_used"};
inline constexpr check::Mistake unevenDice{"unfair_dice", "mistake.unfair_dice", "hint.unfair_dice"};
inline constexpr check::Mistake sevenWins{"seven_wins_in_series", "mistake.seven_wins_in_series",
                                          "hint.seven_wins_in_series"};

/// What has been learnt about how to run one program.
struct Staging {
  /// The die to stage for the program to get each face. Most programs get the face that is staged.
  std::array<int, sides> dieFor{1, 2, 3, 4, 5, 6};
  /// What it is answered when it asks.
  std::string typed;
  bool mainIsBroken = false;

  [[nodiscard]] std::vector<int> stage(std::span<const int> faces) const;
  /// A run in which the main program is given these faces.
  [[nodiscard]] check::HarnessRequest request(std::span<const int> faces) const;
};

/// A win and then a loss, with the same rolls until the last. `between` sums come after the point.
[[nodiscard]] std::array<Round, 2> roundsFor(int point, std::span<const int> between);
/// `count` sums that do not end a series for `point`. Nine of them are all that there are.
[[nodiscard]] std::vector<int> idleSums(int point, std::size_t count);
inline constexpr std::array points{4, 5, 6, 8, 9, 10};
/// More than any limit that a student would put on a series.
inline constexpr std::size_t longSeries = 1200;

/// From the first roll on.
[[nodiscard]] std::vector<int> diceOf(const Round& round);
/// `3+4 2+2`. A long series loses its middle.
[[nodiscard]] std::string rollsText(std::span<const int> dice);
/// Either die of a roll may come first.
[[nodiscard]] bool sameRolls(std::span<const int> some, std::span<const int> others);

/// The dice that were given to putDices.
[[nodiscard]] std::vector<int> dicePut(const check::Step& step);
/// The dice that were shown as pictures.
[[nodiscard]] std::vector<int> dicePictured(const check::Step& step);

/// Whether the program asked for chance in a way that gives it exactly the staged faces.
[[nodiscard]] bool drawsPlainly(const check::Step& step);
/// The mistake in the limits of its random numbers, if there is one.
[[nodiscard]] std::optional<check::Mistake> mistakeInLimits(const check::Step& step);

/// How many rolls a program played of a round, the first included.
struct Length {
  const Round* round = nullptr;
  std::size_t rolls = 0;
};
/// The mistake that explains every length, if there is one.
[[nodiscard]] std::optional<check::Mistake> mistakeInLengths(std::span<const Length> lengths);

}  // namespace tapet::craps
