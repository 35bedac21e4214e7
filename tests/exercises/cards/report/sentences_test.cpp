#include "exercises/cards/report/sentences.hpp"

#include <gtest/gtest.h>

namespace tapet::cards {
namespace {

TEST(CardsReport, ACheapFoldShowsBothCosts) {
  const Catalogue& english = Catalogue::in(Language::English);
  const DealerDecision decision{.folds = true, .costOfFolding = 2, .costOfGoingOnTimesUnseen = 88};
  EXPECT_EQ(explain(english, decision, true),
            "The dealer folds: that costs 2, and going on would cost 2.05 on average.");
}

}  // namespace
}  // namespace tapet::cards
