#include "ui/check/state.hpp"

#include <gtest/gtest.h>

namespace tapet::ui::checker {
namespace {

Submission fileOf(std::string name, std::string bytes) {
  return {.file = {.name = name, .key = std::move(name)},
          .bytes = std::make_shared<const std::string>(std::move(bytes))};
}

State after(std::initializer_list<Intent> intents) {
  return std::ranges::fold_left(intents, State{.totals = std::vector<Entry>(2)}, update);
}

TEST(CheckerState, HoldsOneThingAtATime) {
  const State totals = after({TypeOutput{"text"}, CheckTyped{}, TypeTotal{0, "3"}, TypeTotal{1, "1"}, CheckTyped{}});
  EXPECT_EQ(totals.box.text, "");
  EXPECT_EQ(totals.submitted->totals, (std::vector<std::int64_t>{3, 1}));

  const State typed = update(totals, TypeOutput{"other"});
  EXPECT_EQ(typed.submitted, nullptr);
  EXPECT_EQ(typed.totals[0].text, "");

  const State files = update(typed, Submit{{fileOf("a", "1"), fileOf("b", "2")}});
  EXPECT_EQ(files.box.text, "");
  EXPECT_EQ(update(files, CheckTyped{}).submitted, files.submitted);
}

TEST(CheckerState, HalfTheTotalsGiveAnErrorAndNoVerdict) {
  const State state = after({TypeTotal{0, "3"}, CheckTyped{}});
  EXPECT_TRUE(state.totals[1].error && !state.totals[0].error && !state.submitted);
}

TEST(CheckerState, AFileThatBecomesTheDataLosesItsRow) {
  const State state =
      after({Submit{{fileOf("a", "1"), fileOf("b", "2"), fileOf("c", "3")}}, ChooseRow{2}, UsedAsData{"b"}});
  ASSERT_EQ(state.submitted->files.size(), 2);
  EXPECT_EQ(state.submitted->files[1].file.name, "c");
  EXPECT_FALSE(state.chosen);
}

}  // namespace

}  // namespace tapet::ui::checker
