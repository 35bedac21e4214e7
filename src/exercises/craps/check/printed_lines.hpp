// What one line of a craps program's output says: its dice, its headings and who has won.
#pragma once

#include <optional>
#include <vector>

#include "check/words.hpp"

namespace tapet::craps {

/// The face of `3.png`, `dau3.gif` or ⚂.
[[nodiscard]] std::optional<int> faceOf(const check::Word& word);

[[nodiscard]] bool isDie(const check::Word& word);

[[nodiscard]] bool isOutcome(const check::Word& word);

/// Whether a line says that the player has won, or lost. "Roll a 6 to win" says neither.
[[nodiscard]] std::optional<bool> outcomeOf(check::Words line);

[[nodiscard]] bool namesARoll(const check::Word& word);

[[nodiscard]] bool namesADie(const check::Word& word);

[[nodiscard]] bool namesThePoint(const check::Word& word);

[[nodiscard]] bool isFirstRollHeading(check::Words line);

[[nodiscard]] bool isFace(int number);

/// The numbers of a line, except labels such as "Roll 2:" and the number of the point.
[[nodiscard]] std::vector<int> numbersIn(check::Words line);

/// The dice that are written as `4 + 5`, which leaves no doubt whatever else the line has.
[[nodiscard]] std::vector<int> addedDice(check::Words line);

/// The sums that a message says were rolled, as in "you rolled a 7".
[[nodiscard]] std::vector<int> citedIn(check::Words message);

/// The dice of a line of pairs, each of which may be followed by its sum. Nothing if it is not one.
[[nodiscard]] std::optional<std::vector<int>> diceAmong(const std::vector<int>& numbers, bool mayHaveSums);

}  // namespace tapet::craps
