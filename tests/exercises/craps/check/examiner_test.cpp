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

TEST(CrapsExaminer, RulesRemindersAndRecapsAreNoRolls) {
  for (const char* output :
       {"Regles: 7 o 11, guanyes\n2, 3 o 12: perds\nTirada: 6 + 5 = 11\nHas guanyat amb 11",
        "Se tiran 2 dados de 6 caras\nHas sacado 1 y 2\nHas perdido",
        "Dau 1: 2, dau 2: 2\nNecessites un 4\nDau 1: 1, dau 2: 3\nHas guanyat\nPartides guanyades: 1, perdudes: 0",
        "4 + 2 = 6\nA 6 will win\n2 + 3 = 5\nA 7 will lose\n3 + 3 = 6\nYou win", "3 + 4 = 7\nYou win\nScore 1 - 1",
        "3 + 4 = 7\nYou win\nGames won: 1\n1 + 1 = 2\nYou lose\nGames lost: 1",
        "El dado 1 muestra 6\nEl dado 2 muestra 6\nPierdes", "El dau 1 marca 3 i el dau 2 marca 4\nGuanyes",
        "Each die goes from 1 to 6\n4 5\nGet a 9 before a 7\n3 4\nYou lose\nWins: 0",
        "Dice 1 is 5\nDice 2 is 6\nYou win"}) {
    EXPECT_EQ(verdictOn(output), "right") << output;
  }
  EXPECT_EQ(verdictOn("4 5\nRoll it again and you win\n3 4\nYou win"), "wrong seven_wins_in_series");
  EXPECT_EQ(verdictOn("6 6\nAmb un 7 perds\n2 3\n3 4\nHas perdut"), "unreadable");
  EXPECT_EQ(verdictOn("Die 1 shows 1\nDie 2 shows 1\nYou win"), "wrong");
  EXPECT_EQ(verdictOn("2, 3 or 12: you lose\n4 + 5 = 9\n3 + 4 = 7\nYou win"), "wrong seven_wins_in_series");
}

TEST(CrapsExaminer, ReadsEndingsInOtherWords) {
  for (const char* output :
       {"1 + 1 = 2\nPerdió con un 2", "3 + 4 = 7\nEnhorabona!", "1 + 2 = 3\nMala suerte\n5 + 6 = 11\n¡Felicidades!",
        "6 + 6 = 12\nPerds, la banca guanya", "3 + 4 = 7\nThe house loses and you win", "3 + 4 = 7\nGanas al casino",
        "1 + 2 = 3\nThe bank wins", "6 + 6 = 12\nYou lose: you rolled 2, 3 or 12",
        "4 + 5 = 9\n2 + 2 = 4\nMala sort, torna a tirar\n3 + 6 = 9\nEnhorabona!",
        "<img src=3.png><img src=4.png><p>Enhorabona!<p>Primera tirada<p><img src=1.png><img src=1.png>Perds"}) {
    EXPECT_EQ(verdictOn(output), "right") << output;
  }
  EXPECT_EQ(verdictOn("3 + 4 = 7\nEnhorabona!\nHas perdut"), "wrong");
  EXPECT_EQ(verdictOn("3 + 4 = 7\nYou lose, the house wins"), "wrong");
  EXPECT_EQ(verdictOn("1 + 1 = 2\nEnhorabona!"), "unreadable");
}

TEST(CrapsExaminer, IsNotWrongWhereAnotherReadingIsRight) {
  for (const char* output :
       {"1 + 1 = 2\nA casa!\n3 + 4 = 7\nHas guanyat", "1 + 1 = 2 😞\n3 + 4 = 7\nYou win", "1 + 2 = 3\nHAL wins",
        "1 + 1 = 2\nCraps!\n3 + 4 = 7\nYou win", "Dice: 6\nDice: 5\nYou win", "3 4\nYou win\nRoll: 2\nYou win",
        "4 5\n2 2\nMatch it and you win\n2 3\nMatch it and you win\n3 4\nYou lose", "1 + 2 = 3\nI win",
        "1 + 2 = 3\nGano", "4 + 5 = 9\nRoll it again and you win",
        "4 + 5 = 9\n2 + 2 = 4\nMatch it and you win\n3 + 4 = 7\nYou lose",
        "4 + 5 = 9\nEl punt és 4 + 5 = 9\n3 + 4 = 7\nHas perdut", "3 + 4 = 7\nWith 3 + 4 you win",
        "Has perdut\n1 + 1 = 2\nHas guanyat\n3 + 4 = 7", "Rolls: 4 5 6 4\nYou win", "Roll 1 4\nRoll 2 4\nYou win",
        "Primera tirada: 5\nSèrie: 4 5\nHas guanyat", "⚀⚁ CRAPS\nFirst roll\n⚂⚃\nYou win",
        "<img src=logo1.png><img src=logo2.png><img src=3.png><img src=4.png>You win"}) {
    EXPECT_EQ(verdictOn(output), "unreadable") << output;
  }
}

std::string remarksOn(std::string_view output) {
  std::string keys;
  for (const Message& remark : examineFile(Examiner(), output).remarks) {
    keys += std::string(remark.key) + ' ';
  }
  return keys;
}

TEST(CrapsExaminer, SumsAloneAreNotEnough) {
  EXPECT_EQ(remarksOn("Has tret 6\nHas tret 4\nHas tret 6\nHas guanyat"), "check.unclear_dice check.run_it ");
}

TEST(CrapsExaminer, ATotalMustBeTheSumOfItsDice) {
  for (const char* output :
       {"Tirada: 2 + 2 = 4\nTirada: 1 + 3 = 13\nHas guanyat", "Dado 1: 3, Dado 2: 4, Suma: 8\nGanas",
        "<img src=3.png><img src=4.png><img src=sep.png> = 8<p>You win"}) {
    EXPECT_EQ(verdictOn(output), "wrong") << output;
    EXPECT_EQ(remarksOn(output), "check.wrong_total ") << output;
  }
  EXPECT_EQ(verdictOn("<img src=3.png><img src=4.png><p>Suma: 8<p>You win"), "unreadable");
  EXPECT_EQ(verdictOn("<img src=3.png><img src=4.png><p>Suma: 7<p>You win"), "right");
  EXPECT_EQ(verdictOn("2 + 2 = 4, 1 + 3 = 4, point = 4\nYou win"), "right");
}

TEST(CrapsExaminer, AMessageWithNoReasonGetsANote) {
  for (const char* output : {"3 + 4 = 7\nYou win!", "2 2\nEl punt és 4\n1 3\nHas guanyat"}) {
    EXPECT_EQ(remarksOn(output), "check.rounds_right check.no_reason ") << output;
  }
  for (const char* output :
       {"3 4\nYou win with a 7", "2 2\n1 3\nHas ganado\nHas repetido el punto", "1 1\nCraps!\nYou lose"}) {
    EXPECT_EQ(remarksOn(output), "check.rounds_right ") << output;
  }
}

TEST(CrapsExaminer, AFatalErrorIsTheWholeStory) {
  EXPECT_EQ(remarksOn("Primera tirada\nFatal error: Uncaught Error in a.php:3"), "check.php_error ");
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
