#include "exercises/craps/rules/odds.hpp"

#include <map>
#include <numeric>

#include <gtest/gtest.h>

namespace tapet::craps {
namespace {

TEST(CrapsOdds, AreTheKnownOnes) {
  const Odds& odds = exactOdds();
  EXPECT_EQ(odds.win.toString(), "244/495");
  EXPECT_EQ(odds.meanRolls.toString(), "557/165");
  EXPECT_EQ(odds.varianceOfRolls.toString(), "245672/27225");
  std::map<int, std::string> points;
  for (const Opening& opening : odds.openings) {
    if (opening.isPoint()) {
      points[opening.sum] = opening.win.toString();
    }
  }
  EXPECT_EQ(points,
            (std::map<int, std::string>{{4, "1/3"}, {5, "2/5"}, {6, "5/11"}, {8, "5/11"}, {9, "2/5"}, {10, "1/3"}}));
}

TEST(CrapsOdds, TheLengthsAreThoseOfEveryWayToRollThreeTimes) {
  constexpr int all = rollCount * rollCount * rollCount;
  std::map<std::size_t, int> ways;
  for (int number = 0; number < all; ++number) {
    std::vector<int> faces(6);
    for (int digits = number; int& face : faces) {
      face = 1 + std::exchange(digits, digits / sides) % sides;
    }
    Dice dice(1, faces);
    ++ways[playRound(dice).rolls()];
  }
  const std::vector<Fraction>& lengths = exactOdds().lengths;
  for (std::size_t rolls = 1; rolls <= 3; ++rolls) {
    EXPECT_EQ(lengths[rolls - 1], Fraction(ways[rolls], all)) << rolls;
  }
  EXPECT_EQ(std::reduce(lengths.begin(), lengths.end()), 1);
}

TEST(CrapsOdds, TheChanceNowDoesNotGiveTheRoundAway) {
  for (const int last : {3, 5}) {
    Table table = openTable(1, {4, 5, 4, last});
    EXPECT_EQ(chanceNow(table), Fraction(2, 5));
    table = play(std::move(table), RollOnce{});
    EXPECT_EQ(chanceNow(table), last == 5 ? 1 : 0);
  }
}

}  // namespace
}  // namespace tapet::craps
