#include "exercises/cards/rules/game.hpp"

#include <set>

#include <gtest/gtest.h>

namespace tapet::cards {
namespace {

Game played(std::vector<int> deck, const std::vector<Move>& moves, Money balance = 100, Options options = {}) {
  Game game = startGame({.balance = balance, .options = options, .staged = std::move(deck)});
  for (const Move& move : moves) {
    game = play(std::move(game), move).value();
  }
  return game;
}

TEST(HighCard, AShowdownPaysTheWholeStakeAndATieReturnsIt) {
  EXPECT_EQ(played({7, 6, 5, 9, 4, 2}, {Raise{2}, Double{}}).balance, 106);
  EXPECT_EQ(played({7, 6, 5, 9, 4, 5}, {Raise{2}, Double{}}).balance, 100);
  EXPECT_EQ(played({7, 6, 5, 9, 4, 6}, {Raise{2}, Double{}}).balance, 94);
}

TEST(HighCard, AFoldLosesTheStakeAndShowsNoMoreCards) {
  const Game early = played({}, {Fold{}});
  EXPECT_EQ(early.balance, 99);
  EXPECT_EQ(early.hand.view().dealer.size(), 0U);
  const Game late = played({}, {Raise{4}, Leave{}});
  EXPECT_EQ(late.balance, 95);
  EXPECT_EQ(late.hand.view().dealer.size(), 2U);
}

TEST(HighCard, TheDealerCountsTheUnseenCards) {
  const auto decision =
      played({7, 6, 5, 9, 4}, {Raise{1}, Double{}}).hand.view().dealerDecision.value_or(DealerDecision{});
  EXPECT_EQ(std::tuple(decision.losing, decision.tying, decision.winning), std::tuple(15, 3, 25));
}

TEST(HighCard, TheDealerFoldsOnlyWithNoHope) {
  EXPECT_EQ(played({12, 11, 3, 9, 4}, {Raise{1}, Double{}}).finished[0].outcome.ending, Ending::DealerFolded);
  EXPECT_EQ(played({12, 11, 2, 9, 4}, {Raise{1}, Double{}}).finished[0].outcome.ending, Ending::Showdown);
  EXPECT_EQ(played({12, 11, 3, 9, 4}, {Raise{1}, Double{}}).net(), 4);
  EXPECT_EQ(played({12, 11, 2, 9, 4, 12}, {Raise{1}, Double{}}, 100, {.cheapFold = true}).net(), 2);
}

TEST(HighCard, APlayerWhoCannotCoverGoesAllIn) {
  EXPECT_EQ(played({1, 1, 1, 9, 9, 9}, {Raise{5}, Double{}}, 8).finished[0].stake, 8);
  const Game broke = played({1, 1, 1, 9, 9, 9}, {Raise{0}, Double{}}, 1);
  EXPECT_TRUE(broke.broke());
  EXPECT_EQ(whyNot(broke, NextHand{}), IllegalMove::OutOfTurn);
}

TEST(HighCard, TheGameEndsAtTheLargestBalance) {
  EXPECT_FALSE(played({12, 12, 12, 1, 1}, {Raise{1}, Double{}}, largestBalance - 4).canDeal());
  EXPECT_TRUE(played({12, 12, 12, 1, 1}, {Raise{1}, Double{}}, largestBalance - 5).canDeal());
}

TEST(HighCard, IllegalMovesAreRefused) {
  const Game game = played({}, {});
  EXPECT_EQ(whyNot(game, Raise{0}), IllegalMove::RaiseOutOfRange);
  EXPECT_EQ(whyNot(game, Raise{100}), IllegalMove::RaiseOutOfRange);
  EXPECT_EQ(whyNot(game, Raise{99}), std::nullopt);
  EXPECT_EQ(whyNot(game, Double{}), IllegalMove::OutOfTurn);
  EXPECT_EQ(whyNot(game, NextHand{}), IllegalMove::OutOfTurn);
  EXPECT_EQ(whyNot(played({}, {Fold{}}), NextHand{{3, 3, 3, 3, 3}}), IllegalMove::ImpossibleCards);
}

TEST(Deck, LastsEightHandsWithNoCardTwice) {
  Deck deck(7, false);
  deck.stage({12, 12, 12, 12, 1});
  for (int shuffle = 0; shuffle < 3; ++shuffle) {
    std::set<std::pair<int, Suit>> seen;
    for (int hand = 0; hand < 8; ++hand) {
      const Deal deal = deck.deal();
      for (std::size_t i = 0; i < 3; ++i) {
        seen.emplace(deal.player.at(i).value, deal.player.at(i).suit);
        seen.emplace(deal.dealer.at(i).value, deal.dealer.at(i).suit);
      }
    }
    EXPECT_EQ(seen.size(), deckSize);
  }
}

TEST(Deck, StagedValuesCarryOnAcrossShuffles) {
  const std::vector values{5, 5, 5, 5, 1, 1, 5, 5, 5};
  EXPECT_FALSE(checkStaged(values, false));
  ASSERT_TRUE(checkStaged(values, true));
  EXPECT_EQ(sum(played(values, {Fold{}, NextHand{}}, 100, {.freshDeck = true}).hand.view().player), 15);
}

Move randomMove(const Game& game, Random& random) {
  const HandView& hand = game.hand.view();
  if (!game.handOpen()) {
    return NextHand{};
  }
  if (random.below(5) == 0) {
    return Fold{};
  }
  if (hand.step == Step::Doubling) {
    return Double{};
  }
  return Raise{std::min<Money>(hand.conditions.largestRaise(), 1 + random.below(30))};
}

TEST(HighCardProperty, MoneyIsConserved) {
  for (Seed seed = 0; seed < 150; ++seed) {
    Random random(seed);
    const Money start = 1 + random.below(80);
    Game game = startGame(
        {.balance = start, .options = {.freshDeck = seed % 2 == 0, .cheapFold = seed % 3 == 0}, .seed = seed});
    while (game.finished.size() < 30 && !game.broke()) {
      const Move move = randomMove(game, random);
      game = play(std::move(game), move).value();
    }
    Money dealerGain = 0;
    for (const HandView& hand : game.finished) {
      ASSERT_EQ(hand.conditions.balance + dealerGain, start);
      ASSERT_LE(hand.stake, hand.conditions.balance);
      ASSERT_LE(std::abs(hand.outcome.net), hand.stake);
      ASSERT_EQ(hand.outcome.net > 0, hand.outcome.winner == Winner::Player);
      dealerGain -= hand.outcome.net;
    }
    ASSERT_EQ(game.balance + dealerGain, start);
  }
}

TEST(HighCardProperty, TheDealersChoiceNeverDependsOnItsHiddenCard) {
  int folds = 0;
  for (Seed seed = 0; seed < 400; ++seed) {
    Deal deal = Deck(seed, false).deal();
    std::set<Ending> endings;
    for (int hidden = 1; hidden <= highestValue; ++hidden) {
      deal.dealer[2].value = hidden;
      const Hand raised = play(Hand(deal, {100, seed % 2 == 0}), Raise{3}).value();
      endings.insert(play(raised, Double{}).value().view().outcome.ending);
    }
    ASSERT_EQ(endings.size(), 1U) << "seed " << seed;
    folds += endings.contains(Ending::DealerFolded) ? 1 : 0;
  }
  EXPECT_GT(folds, 40);
  EXPECT_LT(folds, 360);
}

}  // namespace
}  // namespace tapet::cards
