#include "exercises/craps/screen/state.hpp"

#include <algorithm>

#include <gtest/gtest.h>

namespace tapet::craps::screen {
namespace {

State after(std::initializer_list<Intent> intents) {
  return std::ranges::fold_left(intents, startState(7), update);
}

TEST(CrapsState, RollsFollowTheStagedDiceAndBecomeWork) {
  EXPECT_FALSE(summaryOf(after({OpenTable{{4, 5, 2, 3, 3, 6}}})));
  const State state = after({OpenTable{{4, 5, 2, 3, 3, 6}}, RollOnce{}, RollToEnd{}});
  EXPECT_EQ(state.table.shown, 3);
  EXPECT_TRUE(state.table.finished.at(0).won());
  EXPECT_EQ(summaryOf(state).value().count, 1);
}

TEST(CrapsState, BadDiceAreRefusedAndMakeNoMove) {
  const State refused = after({TypeDice{"6 7"}, StageTypedDice{}});
  EXPECT_TRUE(refused.dice.error && refused.moves.empty());
  const State staged = update(update(refused, TypeDice{"6 6"}), StageTypedDice{});
  EXPECT_FALSE(staged.dice.error);
  EXPECT_EQ(staged.table.round.firstRoll.sum(), 12);
}

TEST(CrapsState, TheFirstSimulationHasThePagesSeedAndAStoppedOneEndsWhereItWas) {
  const State first = after({ChooseRounds{1000}, Simulate{}, StopSimulation{400}});
  EXPECT_EQ(first.simulation.value().seed, 7);
  EXPECT_EQ(first.simulation.value().rounds, 400);
  const State second = update(first, Simulate{});
  EXPECT_EQ(second.simulation.value().seed, 55'360'436);
  EXPECT_EQ(second.simulation.value().rounds, 1000);
}

}  // namespace

}  // namespace tapet::craps::screen
