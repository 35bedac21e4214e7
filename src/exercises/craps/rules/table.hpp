// Round after round, shown one roll at a time. A round is rolled whole and then revealed, so that
// playing it step by step or at once gives the same dice.
#pragma once

#include <cstddef>
#include <variant>
#include <vector>

#include "exercises/craps/rules/round.hpp"

namespace tapet::craps {

struct Table {
  Seed seed = 0;
  Dice dice;
  Round round;
  /// How many of the round's rolls have been shown, the first included.
  std::size_t shown = 1;
  /// The rounds that have been shown to their end, oldest first.
  std::vector<Round> finished;

  [[nodiscard]] bool roundOver() const { return shown == round.rolls(); }
};

/// The next roll: of this round, or the first of a new one.
struct RollOnce {};
/// The rest of this round, or the whole of a new one.
struct RollToEnd {};
/// Drops this round and starts one with chosen dice.
struct StageDice {
  std::vector<int> faces;
};
using Move = std::variant<RollOnce, RollToEnd, StageDice>;

/// A table with its first roll made.
[[nodiscard]] Table openTable(Seed seed, std::vector<int> staged = {});

[[nodiscard]] Table play(Table table, const Move& move);

}  // namespace tapet::craps
