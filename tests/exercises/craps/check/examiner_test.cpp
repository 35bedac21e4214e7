#include "exercises/craps/check/examiner.hpp"

#include <gtest/gtest.h>

#include "exercises/craps/check/fairness.hpp"
#include "findings.hpp"

namespace tapet::craps {
namespace {

std::string verdictOn(std::string_view output) {
  return testing::verdictOn(Examiner(), output);
}

TEST(CrapsExaminer, ReadsDiceAsTextOrPictures) {
  for (const char* output :
       {"Primera tirada: 4 5\nEl punt és 9. Has de treure un 9 per guanyar\nSèrie: 2 3 3 6\nHas guanyat!",
        "7 u 11 gana; 2, 3 o 12 pierde\nTirada 1: 4 + 5 = 9\nTirada 2: [3] [4] (7) -> Has perdido",
        "Dau 1: 6, Dau 2: 6\nSuma: 12\nLa banca guanya", "1. 4-5\n2. 5-4\nYou win 10 euros", "1 1\nGuanya la banca",
        "3 4\nHas guanyat a la banca! Vols tornar a jugar? (si/no)", "3 4\nYou win $10",
        "2 + 4 = 6\nPoint is 6. Roll it again and you win.\nPoint 6, rolled 3 + 4 = 7\nThe dealer wins",
        "Roll 1 -> 2, 4\nRoll 2 -> 3, 3\nHas repetit la primera tirada.\nYou win", "Dado1=3 Dado2=4\nGanamos",
        "Tirada Dau 1 Dau 2 Suma\n1 2 4 6\n2 3 3 6\nHas guanyat",
        "PAC 3 - Exercici 2\n1a tirada\nDau 1: 3\nDau 2: 4\nHas guanyat",
        "⚃ ⚄ Encara no has guanyat\n⚂ ⚃ You lose ⚄ ⚅ You win with 11",
        "<img src='logo2013.png'><img src='craps_files/dau1.gif'><img src='1(1).png'>Has perdut"}) {
    EXPECT_EQ(verdictOn(output), "right") << output;
  }
}

TEST(CrapsExaminer, NamesEachBreachOfTheRules) {
  EXPECT_EQ(verdictOn("4 5\n3 4\nYou win"), "wrong seven_wins_in_series");
  EXPECT_EQ(verdictOn("4 5\n5 6\nYou win"), "wrong eleven_wins_in_series");
  EXPECT_EQ(verdictOn("4 5\n6 6\nYou lose"), "wrong craps_loses_in_series");
  EXPECT_EQ(verdictOn("6 6\n1 2\n3 4\nYou lose"), "wrong twelve_not_craps");
  EXPECT_EQ(verdictOn("<img src=0.png><img src=2.png>You lose"), "wrong unfair_dice");
  EXPECT_EQ(verdictOn("4 5\n2 2\nYou lose"), "wrong");
  EXPECT_EQ(verdictOn("3 4\nYou lose"), "wrong");
  EXPECT_EQ(verdictOn("1 1\nYou lose: you rolled a 7"), "wrong");
}

TEST(CrapsExaminer, WhatItCannotUnderstandIsNeitherRightNorWrong) {
  for (const char* output :
       {"Primera tirada\nHas perdut, has tret 7", "3 4\nFi", "4 5\nTirada 2: 8\nTirada 3: 7\nHas perdut",
        "<img src=3.png>Has guanyat", "3 4\nHas guanyat\n1 1"}) {
    EXPECT_EQ(verdictOn(output), "unreadable") << output;
  }
}

TEST(CrapsExaminer, ARightOneNamesWhatItsRoundsCouldNotShow) {
  EXPECT_EQ(testing::unexposedBy(Examiner(), "4 5\n5 6\n3 4\nYou lose"),
            "craps_loses_in_series twelve_not_craps unfair_dice ");
}

/// After how many rolls the dice are first accused, if within `most`.
template <typename Throw>
std::optional<std::size_t> accusedAfter(std::size_t most, Throw roll) {
  Fairness fairness;
  while (fairness.rolls() < most) {
    fairness.add(roll());
    if (fairness.rolls() % 20 == 0 && fairness.isUnfair()) {
      return fairness.rolls();
    }
  }
  return std::nullopt;
}

TEST(CrapsExaminer, PassesNoVerdictOnDiceThatItHasNotSeen) {
  EXPECT_EQ(examineFile(Examiner(), "Primera tirada: 4 + 5 = 9").parts.at(1).verdict, check::Verdict::Unreadable);
}

TEST(CrapsExaminer, GetsPastAPictureThatIsNamedLikeAResult) {
  EXPECT_EQ(examineFile(Examiner(), "<img src=ganado2.png><img src=4.png>").verdict, check::Verdict::Unreadable);
}

TEST(Fairness, AccusesLoadedDiceAndNeverFairOnes) {
  for (Seed seed = 0; seed < 20; ++seed) {
    Dice dice(seed);
    const auto loaded = [&] { return dice.roll() == 1 ? 6 : dice.roll(); };
    const auto noSix = [random = Random(seed)]() mutable {
      return Roll{1 + static_cast<int>(random.below(5)), 1 + static_cast<int>(random.below(5))};
    };
    EXPECT_FALSE(accusedAfter(1000, [&] { return firstShot(dice); }));
    EXPECT_TRUE(accusedAfter(Fairness::enoughRolls, noSix));
    EXPECT_TRUE(accusedAfter(600, [&] { return Roll{loaded(), loaded()}; }));
    EXPECT_TRUE(accusedAfter(60, [&] {
      const int face = dice.roll();
      return Roll{face, face};
    }));
  }
}

}  // namespace
}  // namespace tapet::craps
