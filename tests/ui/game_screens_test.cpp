#include <gtest/gtest.h>

#include "ui/page.hpp"

namespace tapet::ui::testing {
namespace {

TEST(CrapsScreen, ARoundGoesRollByRoll) {
  Page page({{"screen", "craps"}, {"dice", "4,5,2,3,3,6"}});
  EXPECT_EQ(page.label("status"), "4 and 5 make 9. The point is 9: roll it again before a 7.");
  EXPECT_FALSE(page.shows("2 and 3"));
  page.press("primary");
  EXPECT_TRUE(page.shows("2 and 3 make 5"));
  page.press("primary");
  EXPECT_EQ(page.label("status"), "3 and 6 make 9. You win: you rolled your point, 9, again.");
  EXPECT_TRUE(page.shows("1 won · 0 lost"));
  page.press("flat");
  EXPECT_TRUE(page.shows("[3] = 6"));
}

TEST(CrapsScreen, ATeacherStagesARound) {
  Page page({{"screen", "craps"}});
  page.type("dice", "6 7");
  page.press("stage");
  EXPECT_TRUE(page.label("dice-error").starts_with("Value 2 of the list, “7”"));
  page.type("dice", "6 6");
  page.press("stage");
  EXPECT_TRUE(page.shows("You lose: 12 on the first roll is craps."));
}

TEST(CardsScreen, AGameFromTheSeatToTheClosingList) {
  Page page({{"screen", "cards"}, {"deck", "7,6,5,9,4,2"}});
  page.type("name", "Núria");
  page.type("balance", "0");
  page.press("primary");
  EXPECT_NE(page.find("balance-error"), nullptr);
  page.type("balance", "50");
  page.press("primary");
  EXPECT_TRUE(page.shows("Núria · 18"));
  page.type("raise", "50");
  page.press("primary");
  EXPECT_TRUE(page.label("status").contains("“50” is not a whole number from 1 to 49"));
  page.type("raise", "2");
  page.press("primary");
  EXPECT_EQ(page.label("primary"), "Double to 6");
  page.press("primary");
  EXPECT_TRUE(page.shows("The dealer goes on: 28 of the 43 unseen cards win or tie. You win 6: 18 beats 15."));
  page.press("primary");
  page.press("fold");
  page.press("leave");
  EXPECT_TRUE(page.shows("1.  You · 18 to 15: +6"));
  EXPECT_TRUE(page.shows("2.  Dealer · you folded: -1"));
  EXPECT_EQ(page.label("status"), "Núria wins 5 in all, and leaves with 55.");
}

TEST(CardsScreen, AHiddenCardIsNowhereInTheMirror) {
  Page page({{"screen", "cards"}, {"deck", "7,6,5,9,4,11"}});
  page.press("primary");
  page.press("primary");
  for (const Node& node : page.nodes()) {
    EXPECT_FALSE(node.label.contains("11") || node.value.contains("11")) << node.id;
  }
  page.press("primary");
  EXPECT_TRUE(page.shows("11 of"));
}

TEST(CardsScreen, TheOptionsReachTheRules) {
  Page page({{"screen", "cards"}, {"deck", "12,12,12,1,1,1,12,12"}});
  page.press("primary");
  EXPECT_TRUE(page.label("deck-error").contains("a fifth 12"));
  page.press("fresh-deck");
  page.press("cheap-fold");
  for (int i = 0; i < 3; ++i) {
    page.press("primary");
  }
  EXPECT_TRUE(page.shows("The dealer folds: that costs 2, and going on would cost 4 on average. You win 2"));
}

TEST(CardsScreen, TheLastCoinGoesAllIn) {
  Page page({{"screen", "cards"}, {"deck", "1,1,1,9,9,9"}});
  page.type("balance", "1");
  page.press("primary");
  EXPECT_EQ(page.find("raise"), nullptr);
  page.press("primary");
  page.press("primary");
  EXPECT_TRUE(page.shows("There is no balance left"));
  page.press("primary");
  EXPECT_EQ(page.label("status"), "Player loses 1 in all, and leaves with 0.");
}

}  // namespace
}  // namespace tapet::ui::testing
