// Many rounds of craps, with every die really rolled.
//
// A simulation is cut into blocks, each with dice of its own that come from the seed and the block's
// place. Tallies only add up, so it makes no difference who plays which block, or when.
//
// Seeded results depend on the blocks' sizes and on the order of the rolls, so neither can change.
#pragma once

#include <cstdint>

#include "base/numbers/random.hpp"
#include "exercises/craps/rules/tally.hpp"

namespace tapet::craps {

inline constexpr std::int64_t mostRounds = 1'000'000'000'000;

struct Block {
  Random dice;
  std::int64_t rounds = 0;
};

struct Simulation {
  Seed seed = 0;
  std::int64_t rounds = 0;

  /// The block that follows `played` rounds, which must be all those of the blocks before it.
  [[nodiscard]] Block blockAfter(std::int64_t played) const;
};

/// The rounds are played together, as if each had its own table. All make their first roll. Then, point by point, the
/// open ones roll again until all have ended.
[[nodiscard]] Tally play(Block block);

}  // namespace tapet::craps
