#include "exercises/cards/screen/state.hpp"

#include <algorithm>

#include <gtest/gtest.h>

namespace tapet::cards::screen {
namespace {

State after(std::initializer_list<Intent> intents, State start = {}) {
  return std::ranges::fold_left(intents, std::move(start), update);
}

State wonHand() {
  return after(
      {Type{&State::staging, "7,6,5,9,4,2"}, Deal{"Player"}, Type{&State::raise, "4"}, RaiseTyped{}, Play{Double{}}});
}

TEST(CardsState, ADealEmptiesTheStagingFieldAndAHandIsSettled) {
  const State state = wonHand();
  EXPECT_EQ(state.staging.text, "");
  EXPECT_EQ(state.game.value().balance, 110);
  EXPECT_EQ(state.game.value().setup.name, "Player");
}

TEST(CardsState, BadFieldsAndIllegalMovesChangeNoGame) {
  const State unseated = after({Type{&State::balance, "0"}, Deal{"Player"}});
  EXPECT_TRUE(unseated.balance.error && !unseated.game);

  const State state = after({Deal{"Player"}, Play{Double{}}, Deal{"Player"}, SetOptions{{.cheapFold = true}},
                             Type{&State::raise, "100"}, RaiseTyped{}});
  EXPECT_TRUE(state.moves.empty() && state.raise.error && !state.options.cheapFold);
}

TEST(CardsState, LeavingCanBeTakenBack) {
  const State left = after({Play{Leave{}}, ShowReplay{Replay{0, 99}}}, wonHand());
  EXPECT_EQ(left.replay.value().moment, 2);
  const State back = update(left, ReturnToTable{});
  EXPECT_TRUE(back.game.value().canDeal() && !back.replay);
  EXPECT_EQ(back.game.value().balance, 110);
}

TEST(CardsState, ANewGameHasAnotherSeedAndIsNoWorkYet) {
  const State state = after({Play{Leave{}}, NewGame{}}, wonHand());
  EXPECT_NE(state.seed, wonHand().seed);
  EXPECT_FALSE(summaryOf(state));
}

}  // namespace

}  // namespace tapet::cards::screen
