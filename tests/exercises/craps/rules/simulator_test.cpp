#include "exercises/craps/rules/simulator.hpp"

#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "exercises/craps/rules/batch.hpp"
#include "exercises/craps/rules/odds.hpp"
#include "exercises/craps/rules/trace.hpp"

namespace tapet::craps {
namespace {

/// The next rolls of `dice`, by plain division. What is left of the last number goes unused.
std::vector<Roll> plainRolls(Random& dice, std::size_t count) {
  constexpr std::uint64_t patterns = std::uint64_t{1} << 32;
  std::vector<Roll> rolls;
  while (rolls.size() < count) {
    const std::uint64_t bits = dice.next();
    for (const std::uint64_t half : {bits / patterns, bits % patterns}) {
      const std::uint64_t product = half * Batch::outcomes;
      const bool fair = product % patterns >= patterns % Batch::outcomes;
      for (std::uint64_t place = Batch::outcomes / rollCount; fair && place > 0; place /= rollCount) {
        rolls.push_back(Roll::numbered(static_cast<int>(product / patterns / place % rollCount)));
      }
    }
  }
  rolls.resize(count);
  return rolls;
}

/// The round that these dice make by the plain rules, if they are enough to end it.
std::optional<Round> roundOf(const std::vector<int>& faces) {
  Dice dice(0, faces);
  const Round round = playRound(dice);
  return 2 * round.rolls() == faces.size() ? std::optional(round) : std::nullopt;
}

/// Deals the block's dice to one table after another, and has `playRound` judge each.
Tally playPlainly(Block block) {
  Tally tally;
  const auto stillOpen = [&](const std::vector<int>& faces) {
    const auto round = roundOf(faces);
    if (round) {
      Tally one{.rounds = 1, .wins = round->won() ? 1 : 0, .lengths = std::vector<std::int64_t>(round->rolls())};
      one.lengths.back() = 1;
      tally += one;
    }
    return !round;
  };
  std::array<std::vector<std::vector<int>>, 13> tablesBySum;
  for (const Roll roll : plainRolls(block.dice, static_cast<std::size_t>(block.rounds))) {
    tablesBySum.at(static_cast<std::size_t>(roll.sum())).push_back({roll.first, roll.second});
  }
  for (auto& tables : tablesBySum) {
    while (std::erase_if(tables, std::not_fn(stillOpen)), !tables.empty()) {
      for (std::size_t i = 0; const Roll roll : plainRolls(block.dice, tables.size())) {
        tables[i++].append_range(std::array{roll.first, roll.second});
      }
    }
  }
  return tally;
}

/// How many standard deviations the chi-squared statistic lies from its mean, by Wilson and Hilferty.
double surprise(const std::vector<std::int64_t>& counts, const std::vector<double>& chances) {
  const auto total = static_cast<double>(std::ranges::fold_left(counts, std::int64_t{0}, std::plus()));
  double statistic = 0;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    statistic += std::pow(static_cast<double>(counts[i]) - total * chances[i], 2) / (total * chances[i]);
  }
  const auto freedom = static_cast<double>(counts.size() - 1);
  return std::abs(std::cbrt(statistic / freedom) - 1 + 2 / (9 * freedom)) / std::sqrt(2 / (9 * freedom));
}

double surpriseIfEven(const std::vector<std::int64_t>& counts) {
  return surprise(counts, std::vector(counts.size(), 1 / static_cast<double>(counts.size())));
}

Trace finished(Simulation simulation, Work slice) {
  Trace trace(simulation);
  while (!trace.done()) {
    trace.advance(slice);
  }
  return trace;
}

TEST(Simulator, AgreesWithThePlainRulesOnTheSameDice) {
  for (const std::int64_t rounds : {1, 2, 4, 5, 6, 9, 10, 11, 100, 8000}) {
    const Block block{.dice = Random(static_cast<Seed>(rounds)), .rounds = rounds};
    EXPECT_EQ(play(block), playPlainly(block)) << rounds;
  }
}

TEST(Batch, EveryOutcomeHasTheSameNumberOfPatterns) {
  constexpr std::uint64_t patterns = std::uint64_t{1} << 32;
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const std::uint64_t outcome =
        trial < 2 ? (Batch::outcomes - 1) * static_cast<std::uint64_t>(trial) : random.below(Batch::outcomes);
    std::uint64_t found = 0;
    for (std::uint64_t bits = outcome * patterns / Batch::outcomes, end = std::min(bits + 80, patterns); bits < end;
         ++bits) {
      Batch batch(static_cast<std::uint32_t>(bits));
      const bool fair = batch.isFair();
      std::uint64_t digits = 0;
      for (int i = 0; i < Batch::size; ++i) {
        digits = digits * rollCount + batch.take();
      }
      found += fair && digits == outcome ? 1 : 0;
    }
    ASSERT_EQ(found, patterns / Batch::outcomes) << outcome;
  }
}

TEST(Batch, EachRollAndEachPairOfRollsPassesAChiSquaredTest) {
  std::vector byPlace(Batch::size, std::vector<std::int64_t>(rollCount));
  std::vector<std::int64_t> pairs(std::size_t{rollCount} * rollCount);
  Random dice = Simulation{.seed = 2026, .rounds = 1}.blockAfter(0).dice;
  std::uint32_t previous = 0;
  for (std::uint32_t rolls = 0; rolls < 1'000'000;) {
    Batch batch(static_cast<std::uint32_t>(dice.next() >> (rolls % 2 * 32)));
    if (!batch.isFair()) {
      continue;
    }
    for (auto& counts : byPlace) {
      const std::uint32_t roll = batch.take();
      ++counts[roll];
      pairs[previous * rollCount + roll] += rolls++ % 2;
      previous = roll;
    }
  }
  for (const auto& counts : byPlace) {
    EXPECT_LT(surpriseIfEven(counts), 3.5);
  }
  EXPECT_LT(surpriseIfEven(pairs), 3.5);
  // The test does notice a roll that comes a tenth too often.
  byPlace[0][0] += byPlace[0][0] / 10;
  EXPECT_GT(surpriseIfEven(byPlace[0]), 3.5);
}

TEST(Simulator, ALongRunAgreesWithTheExactOdds) {
  const Tally tally = finished({.seed = 7, .rounds = 20'000'000}, allTheWork).tally();
  std::vector<double> chances(listedLengths + 1);
  std::ranges::transform(exactOdds().lengths, chances.begin(), &Fraction::approximate);
  EXPECT_LT(surprise(tally.groupedLengths(), chances), 3.5);
  EXPECT_NEAR(tally.perRound(tally.wins), exactOdds().win.approximate(), 0.0004);
  EXPECT_NEAR(tally.perRound(tally.rolls()), exactOdds().meanRolls.approximate(), 0.003);
}

TEST(Simulator, SlicesChangeNothingAndStoppingIsAShorterRun) {
  const Simulation simulation{.seed = 3, .rounds = 123'457};
  EXPECT_EQ(finished(simulation, 1).tally(), finished(simulation, allTheWork).tally());
  EXPECT_EQ(finished(simulation, 1).marks().back().rounds, simulation.rounds);

  Trace stopped({.seed = 3, .rounds = mostRounds});
  stopped.advance(5000);
  stopped.stop();
  EXPECT_TRUE(stopped.done());
  EXPECT_EQ(stopped.tally(), finished(stopped.simulation(), allTheWork).tally());
}

TEST(Tally, TheIntervalIsWilsonsAndHoldsTheChanceNineteenTimesInTwenty) {
  const Interval known = Tally{.rounds = 100, .wins = 50}.interval();
  EXPECT_NEAR(known.low, 0.40383, 1e-5);
  EXPECT_NEAR(known.high, 0.59617, 1e-5);
  EXPECT_EQ((Tally{.rounds = 1, .wins = 1}.interval().high), 1);

  int held = 0;
  for (Seed seed = 0; seed < 1000; ++seed) {
    const auto [low, high] = finished({.seed = seed, .rounds = 500}, allTheWork).tally().interval();
    held += low < 244.0 / 495 && 244.0 / 495 < high ? 1 : 0;
  }
  EXPECT_NEAR(held, 950, 25);
}

}  // namespace
}  // namespace tapet::craps
