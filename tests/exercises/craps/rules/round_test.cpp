#include <gtest/gtest.h>

#include "exercises/craps/rules/table.hpp"

namespace tapet::craps {
namespace {

Round roundOf(std::vector<int> faces, Seed seed = 0) {
  Dice dice(seed, std::move(faces));
  return playRound(dice);
}

TEST(Craps, TheFirstRollWinsLosesOrSetsThePoint) {
  for (int roll = 0; roll < 36; ++roll) {
    const Round round = roundOf({1 + roll / 6, 1 + roll % 6});
    const int sum = round.firstRoll.sum();
    EXPECT_EQ(round.reason == Reason::Natural, sum == 7 || sum == 11);
    EXPECT_EQ(round.reason == Reason::Craps, sum == 2 || sum == 3 || sum == 12);
    EXPECT_EQ(round.point == sum, round.series.rolls() > 0);
  }
}

TEST(Craps, OnlyThePointOrASevenEndsTheSeries) {
  const Round won = roundOf({4, 5, 5, 6, 1, 1, 6, 6, 3, 6});
  EXPECT_EQ(won.series.dice, (std::vector{5, 6, 1, 1, 6, 6, 3, 6}));
  EXPECT_EQ(won.reason, Reason::Point);
  EXPECT_TRUE(won.won());

  const Round lost = roundOf({4, 5, 3, 4, 4, 5});
  EXPECT_EQ(lost.reason, Reason::SevenOut);
  EXPECT_EQ(lost.rolls(), 2U);
  EXPECT_FALSE(lost.won());
}

TEST(Craps, TheSeedTakesOverWhenTheStagedDiceRunOut) {
  Dice staged(9, {6});
  Dice plain(9);
  EXPECT_EQ(staged.roll(), 6);
  for (int i = 0; i < 10; ++i) {
    EXPECT_EQ(staged.roll(), plain.roll());
  }
}

TEST(Craps, ManyRoundsApproachTheExactValues) {
  constexpr int rounds = 60'000;
  Dice dice(4);
  double wins = 0;
  double rolls = 0;
  for (int i = 0; i < rounds; ++i) {
    const Round round = playRound(dice);
    wins += round.won() ? 1 : 0;
    rolls += static_cast<double>(round.rolls());
  }
  // Each margin is four standard errors.
  EXPECT_NEAR(wins / rounds, 244.0 / 495, 0.0082);
  EXPECT_NEAR(rolls / rounds, 557.0 / 165, 0.05);
}

TEST(CrapsTable, RollByRollGivesTheSameRoundsAsWhole) {
  Table stepped = openTable(11);
  Table whole = openTable(11);
  while (whole.finished.size() < 30) {
    whole = play(std::move(whole), RollToEnd{});
  }
  while (stepped.finished.size() < 30) {
    stepped = play(std::move(stepped), RollOnce{});
  }
  for (std::size_t i = 0; i < 30; ++i) {
    EXPECT_EQ(stepped.finished[i].firstRoll.sum(), whole.finished[i].firstRoll.sum());
    EXPECT_EQ(stepped.finished[i].series.dice, whole.finished[i].series.dice);
  }
}

TEST(CrapsTable, AStagedRoundIsTheOneThatItsSeedGives) {
  const Table table = play(play(openTable(11), RollToEnd{}), StageDice{{2, 2}});
  EXPECT_EQ(table.shown, 1U);
  EXPECT_EQ(table.round.series.dice, roundOf({2, 2}, 11).series.dice);
}

}  // namespace
}  // namespace tapet::craps
