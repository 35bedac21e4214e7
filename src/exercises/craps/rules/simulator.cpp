#include "exercises/craps/rules/simulator.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "exercises/craps/rules/batch.hpp"

namespace tapet::craps {
namespace {

/// Rolls two dice at each of many tables, and counts the results.
///
/// This takes most of the time. Tables with the same point are alike, so the rules are applied to the counts
/// afterwards. No `if` here depends on a die, since one mispredicted branch costs more than a whole round.
class RollCounts {
 public:
  RollCounts(Random& source, std::int64_t tables) {
    // The compiler can keep a local copy in registers.
    Random dice = source;
    if (tables > worthPairing) {
      tables = countInPairs(dice, tables);
    }
    while (tables > 0) {
      const std::uint64_t bits = dice.next();
      tables -= count(Batch(static_cast<std::uint32_t>(bits >> 32)), tables);
      tables -= count(Batch(static_cast<std::uint32_t>(bits)), tables);
    }
    source = dice;
  }

  [[nodiscard]] std::int64_t showing(int sum) const {
    std::int64_t tables = 0;
    for (int first = std::max(1, sum - sides); first <= std::min(sides, sum - 1); ++first) {
      tables += counts_[Roll{.first = first, .second = sum - first}.number()];
    }
    return tables;
  }

 private:
  /// With fewer tables, clearing and adding up the pairs' counts would cost more than it saves.
  static constexpr std::int64_t worthPairing = 4000;

  /// The same rolls with three additions to memory for each batch, and not five. Returns the few tables that are left.
  std::int64_t countInPairs(Random& dice, std::int64_t tables) {
    std::array<std::uint32_t, std::size_t{rollCount} * rollCount> pairs{};
    const auto countWhole = [&](Batch batch) {
      static_assert(Batch::size == 5);
      if (batch.isFair()) {
        ++pairs[batch.takeTwo()];
        ++pairs[batch.takeTwo()];
        ++counts_[batch.take()];
        tables -= Batch::size;
      }
    };
    while (tables / 2 >= Batch::size) {
      const std::uint64_t bits = dice.next();
      countWhole(Batch(static_cast<std::uint32_t>(bits >> 32)));
      countWhole(Batch(static_cast<std::uint32_t>(bits)));
    }
    for (std::size_t first = 0; first < counts_.size(); ++first) {
      std::uint32_t asFirst = 0;
      for (std::size_t second = 0; second < counts_.size(); ++second) {
        asFirst += pairs[first * counts_.size() + second];
        counts_[second] += pairs[first * counts_.size() + second];
      }
      counts_[first] += asFirst;
    }
    return tables;
  }

  /// Returns how many of the batch's rolls were used.
  std::int64_t count(Batch batch, std::int64_t wanted) {
    const std::int64_t used = batch.isFair() ? std::min<std::int64_t>(wanted, Batch::size) : 0;
    for (int i = 0; i < used; ++i) {
      ++counts_[batch.take()];
    }
    return used;
  }

  std::array<std::uint32_t, rollCount> counts_{};
};

void record(Tally& tally, std::size_t rolls, std::int64_t won, std::int64_t lost) {
  tally.lengths.resize(std::max(tally.lengths.size(), rolls));
  tally.lengths[rolls - 1] += won + lost;
  tally.wins += won;
}

}  // namespace

Block Simulation::blockAfter(std::int64_t played) const {
  // Blocks start small, so that a chart can show how a rate settles.
  const std::int64_t size = std::clamp<std::int64_t>(played / 16, 5, 250'000);
  return {.dice = Random(scramble(scramble(seed) + static_cast<std::uint64_t>(played))),
          .rounds = std::min(size, rounds - played)};
}

Tally play(Block block) {
  Tally tally{.rounds = block.rounds};
  const RollCounts first(block.dice, block.rounds);
  for (int sum = 2; sum <= 2 * sides; ++sum) {
    std::int64_t open = first.showing(sum);
    if (isNatural(sum) || isCraps(sum)) {
      record(tally, 1, isNatural(sum) ? open : 0, isCraps(sum) ? open : 0);
      continue;
    }
    for (std::size_t rolls = 2; open > 0; ++rolls) {
      const RollCounts next(block.dice, open);
      const std::int64_t won = next.showing(sum);
      const std::int64_t lost = next.showing(sevenOut);
      record(tally, rolls, won, lost);
      open -= won + lost;
    }
  }
  return tally;
}

}  // namespace tapet::craps
