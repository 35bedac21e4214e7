// What one line of a craps program's output says: its dice, their total and its headings.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "check/words.hpp"

namespace tapet::craps {

/// The face of `3.png`, `dau3.gif` or ⚂.
[[nodiscard]] std::optional<int> faceOf(const check::Word& word);

[[nodiscard]] bool isDie(const check::Word& word);

[[nodiscard]] bool namesARoll(const check::Word& word);

[[nodiscard]] bool namesADie(const check::Word& word);

[[nodiscard]] bool namesThePoint(const check::Word& word);

[[nodiscard]] bool namesASum(const check::Word& word);

/// Whether a line has numbers to choose from, as a rule has: "2, 3 or 12", "from 1 to 6".
[[nodiscard]] bool offersChoice(check::Words line);

/// Whether the number at `i` is followed by what it counts, as in "2 dice" or "5 euros".
[[nodiscard]] bool countsThings(check::Words line, std::size_t i);

/// -1 unless the digits are a whole number below 100.
[[nodiscard]] int valueOf(std::string_view digits);

[[nodiscard]] bool isFirstRollHeading(check::Words line);

[[nodiscard]] bool isFace(int number);

/// The numbers of a line, except labels such as "Roll 2:" and the number of the point.
[[nodiscard]] std::vector<int> numbersIn(check::Words line);

/// The dice that are written as `4 + 5`, which leaves no doubt whatever else the line has.
[[nodiscard]] std::vector<int> addedDice(check::Words line);

struct WrongTotal {
  int total = 0;
  int sum = 0;
};

/// The first total that a line prints straight after two dice, as in `3 + 4 = 12`, and that is not their sum.
[[nodiscard]] std::optional<WrongTotal> wrongTotalIn(check::Words line);

/// The dice of a line of pairs, each of which may be followed by its sum. Nothing if it is not one.
[[nodiscard]] std::optional<std::vector<int>> diceAmong(const std::vector<int>& numbers, bool mayHaveSums);

}  // namespace tapet::craps
