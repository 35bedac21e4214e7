#include <gtest/gtest.h>

#include "ui/page.hpp"

namespace tapet::ui::testing {
namespace {

TEST(CrapsOdds, FollowTheRoundAndShowTheirWorking) {
  Page page({{"screen", "craps"}, {"dice", "4,5,3,4"}});
  EXPECT_TRUE(page.shows("To win now: 2/5 = 40%"));
  EXPECT_TRUE(page.shows("Point 6 or 8: 5/11 ≈ 45.45%"));
  EXPECT_TRUE(page.shows("1: 33.3%; 2: 18.8%"));
  page.press("primary");
  EXPECT_TRUE(page.shows("To win now: 0%"));
  page.press("working");
  EXPECT_TRUE(page.shows("First roll: 9; Chance: 4/36; Then wins: 4/(4 + 6) = 2/5; Product: 2/45"));
}

TEST(CrapsOdds, ASimulationCanBeStoppedAndTheNextHasOtherDice) {
  Page page({{"screen", "craps"}, {"seed", "5"}});
  page.slicesPerFrame = 1;
  page.choose("rounds", 10);
  page.app.mirror().send({.id = "simulate"});
  page.frame();
  page.frame();
  EXPECT_EQ(page.label("simulate"), "Stop");
  EXPECT_EQ(page.label("simulated"), "");
  page.press("simulate");
  EXPECT_TRUE(page.label("simulated").contains("rounds won: 49."));
  page.choose("rounds", 1);
  page.press("simulate");
  EXPECT_TRUE(page.label("simulated").contains("of 1000 rounds won"));
  EXPECT_FALSE(page.shows("interval.\nSeed 5"));
}

TEST(CoachPanel, WeighsTheTypedRaiseAndCanBeSwitchedOff) {
  Page page({{"screen", "cards"}, {"deck", "12,11,3"}});
  page.press("primary");
  EXPECT_TRUE(page.shows("Win 86%, Tie 3%, Lose 10%"));
  EXPECT_TRUE(page.shows("Raise by 1: +3.06"));
  page.type("raise", "3");
  EXPECT_TRUE(page.shows("Raise by 3: +6.12"));
  page.press("use-raise");
  EXPECT_EQ(page.find("raise")->value, "39");
  page.press("coach");
  EXPECT_FALSE(page.shows("Win 86%"));
  page.press("strategy");
  EXPECT_TRUE(
      page.shows("Sum: 16; Win: 24%; Raising nets: -0.95; First move: Raise; Double if dealer shows: up to 12"));
}

TEST(CoachPanel, SaysTheSameWhateverTheHiddenCard) {
  const auto said = [](const char* deck) {
    Page page({{"screen", "cards"}, {"deck", deck}});
    page.press("primary");
    page.press("primary");
    std::string all;
    for (const Node& node : page.nodes()) {
      all += node.label + node.value;
    }
    return all;
  };
  EXPECT_EQ(said("7,6,5,9,4,1"), said("7,6,5,9,4,12"));
}

TEST(ClosingList, ReviewsReplaysAndSavesTheGame) {
  Page page({{"screen", "cards"}, {"deck", "7,6,5,9,4,2,1,1,2"}, {"lang", "es"}});
  page.type("name", "=1+1");
  for (const char* id : {"primary", "primary", "fold", "primary", "fold", "leave"}) {
    page.press(id);
  }
  EXPECT_TRUE(page.shows("Empieza en 100, se mueve entre 97 y 100 y termina en 97"));
  EXPECT_EQ(page.label("mistake-0"), "Mano 1: coste: 1,07. Retirada con 18 contra 13");
  EXPECT_EQ(page.find("mistake-1"), nullptr);

  page.press("hand-0");
  EXPECT_TRUE(page.label("status").ends_with("Aquí has subido 1."));
  page.press("primary");
  EXPECT_TRUE(page.label("status").ends_with("Aquí te has retirado."));
  EXPECT_TRUE(page.shows("Doblar (mejor): -0,93"));
  page.press("primary");
  EXPECT_FALSE(page.shows("2 de "));
  page.press("primary");

  page.press("save-hands-csv");
  page.press("save-hands-json");
  EXPECT_TRUE(page.host.saved["hands.csv"].contains("\r\n'=1+1;1;7+6+5;9+4;dealer;player_folded;2;-2;98;"));
  EXPECT_TRUE(page.host.saved["hands.csv"].contains(";1;1,0698\r\n"));
  EXPECT_TRUE(page.host.saved["hands.json"].contains(R"("name":"=1+1","balance":97)"));
}

}  // namespace
}  // namespace tapet::ui::testing
