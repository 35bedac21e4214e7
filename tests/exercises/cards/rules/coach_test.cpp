#include "exercises/cards/rules/coach.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "exercises/cards/rules/game.hpp"
#include "exercises/cards/rules/positions.hpp"
#include "exercises/cards/rules/review.hpp"

namespace tapet::cards {
namespace {

long double expectedLogarithm(Position position, Money raise) {
  position.raise = raise;
  const Prospects prospects = prospectsOf(position);
  const auto balance = static_cast<long double>(position.conditions.balance);
  long double total = 0;
  for (const auto [ways, net] : prospects.endings()) {
    total += ways == 0 ? 0 : static_cast<long double>(ways) * std::log1p(static_cast<long double>(net) / balance);
  }
  return total / static_cast<long double>(prospects.ifShown.all());
}

TEST(Coach, NoRaiseHasALargerExpectedLogarithm) {
  Random random(11);
  int beyondHalf = 0;
  for (int trial = 0; trial < 600; ++trial) {
    const Position position = dealAtRandom(random, 2 + random.below(60), random.below(43)).position;
    const Money advised = steadiestRaise(position);
    const long double best = expectedLogarithm(position, advised);
    for (Money raise = 1; raise < position.conditions.balance; ++raise) {
      ASSERT_LE(expectedLogarithm(position, raise), best + 1e-12L) << trial;
    }
    EXPECT_TRUE(std::isfinite(best) || advised == 1) << trial;
    beyondHalf += advised > position.conditions.balance / 2 ? 1 : 0;
  }
  EXPECT_GT(beyondHalf, 5);
}

TEST(Coach, TheRaiseIsTheSameShareOfAnyLargeBalance) {
  Position position{{.balance = 1'000'000}, {{{12}, {11}, {3}}}};
  const Money ofAMillion = steadiestRaise(position);
  position.conditions.balance = largestBalance;
  EXPECT_NEAR(static_cast<double>(steadiestRaise(position)) / 1e6, static_cast<double>(ofAMillion + 1), 1);
  EXPECT_GT(ofAMillion, 300'000);
}

TEST(Coach, AHandThatCannotLoseTakesAllThatItCan) {
  EXPECT_EQ(steadiestRaise({{.balance = 100}, {{{12}, {12}, {12}}}}), 49);
  EXPECT_EQ(steadiestRaise({{.balance = 100, .cheapFold = true}, {{{12}, {12}, {12}}}}), 99);
}

Bet coachsBet(const HandView& hand, bool smallest) {
  const Position position = positionOf(hand);
  if (prospectsOf(position).worth() < worthOfFolding(position)) {
    return Fold{};
  }
  if (position.dealer) {
    return Double{};
  }
  return Raise{smallest ? position.raise : advise(position).suggestion.value().raise};
}

template <typename Policy>
Game playGame(const Setup& setup, std::size_t hands, Policy policy) {
  Game game = startGame(setup);
  while (game.handOpen() || (game.canDeal() && game.finished.size() < hands)) {
    const Move move = game.handOpen() ? Move(policy(game.hand.view())) : NextHand{};
    game = play(std::move(game), move).value();
  }
  return game;
}

Review reviewOf(const Game& game) {
  Review review;
  for (const HandView& hand : game.finished) {
    review.add(hand);
  }
  return review;
}

TEST(Coach, ALongGameNetsWhatTheSolverExpects) {
  constexpr std::size_t hands = 20'000;
  for (const bool cheapFold : {false, true}) {
    // From one deck, so that the cards already seen count.
    const Game game = playGame({.balance = 1'000'000, .options = {.cheapFold = cheapFold}, .seed = 12}, hands,
                               [](const HandView& hand) { return coachsBet(hand, true); });
    double expected = 0;
    for (const HandView& hand : game.finished) {
      expected += std::max(-1.0, prospectsOf({hand.conditions, hand.player}).worth().approximate());
    }
    // A hand's standard deviation is under 3.
    EXPECT_NEAR(static_cast<double>(game.net()), expected, 3.5 * 3 * std::sqrt(hands));
    EXPECT_GT(expected / hands, worthOfAHand({.balance = 100, .cheapFold = cheapFold}, 1).approximate() - 0.03);
  }
}

TEST(Coach, RemembersOnlyWhatWasTurnedUpSinceTheShuffle) {
  int bets = 0;
  const auto policy = [&](const HandView& hand) {
    return std::array<Bet, 3>{Fold{}, Raise{}, hand.raise ? Bet(Fold{}) : Raise{}}.at(
        static_cast<std::size_t>(bets++ % 3));
  };
  std::vector<int> counts;
  for (const HandView& hand : playGame({.seed = 1}, 10, policy).finished) {
    counts.push_back(hand.conditions.seen.count());
  }
  EXPECT_EQ(counts, (std::vector{0, 3, 8, 11, 16, 19, 24, 27, 0, 3}));
  EXPECT_EQ(playGame({.options = {.freshDeck = true}}, 2, policy).hand.view().conditions.seen.count(), 0);
}

TEST(Review, FollowingTheCoachIsNeverAMistakeAndBreaksTheBank) {
  const Game game = playGame({.seed = 3}, 2000, [](const HandView& hand) { return coachsBet(hand, false); });
  EXPECT_TRUE(game.brokeTheBank());
  const Review review = reviewOf(game);
  EXPECT_EQ(review.costOfMistakes, 0);
  EXPECT_EQ(review.net, game.net());
}

TEST(Review, NamesEachMistakeWithItsCost) {
  const auto mistakesOf = [](std::vector<int> staged, std::vector<Bet> bets) {
    std::size_t next = 0;
    const Review review =
        reviewOf(playGame({.staged = std::move(staged)}, 1, [&](const HandView&) { return bets[next++]; }));
    std::string text;
    for (const Mistake& mistake : review.hands[0].mistakes) {
      text += (mistake.folded ? "fold " : "on ") + mistake.cost.toString() + ';';
    }
    return text;
  };
  EXPECT_EQ(mistakesOf({12, 11, 3}, {Fold{}}), "fold 9597/2365;");
  EXPECT_EQ(mistakesOf({7, 6, 5, 9, 4}, {Raise{}, Fold{}}), "fold 46/43;");
  EXPECT_EQ(mistakesOf({7, 6, 5, 9, 4}, {Raise{}, Double{}}), "");
  EXPECT_EQ(mistakesOf({1, 1, 1, 9, 4}, {Raise{4}, Double{}}), "on 4;on 5;");
}

TEST(Review, LuckAddsUpToNothingOverAllDealsHoweverOnePlays) {
  Random random(2);
  const Dealt dealt = dealAtRandom(random, 9, 42);
  std::vector<Card> six = dealt.unseen;
  six.append_range(dealt.position.player);
  std::array<std::size_t, 6> order{0, 1, 2, 3, 4, 5};
  Review review;
  do {
    const Deal deal{{six[order[0]], six[order[1]], six[order[2]]}, {six[order[3]], six[order[4]], six[order[5]]}};
    Hand hand(deal, dealt.position.conditions);
    hand = play(hand, sum(deal.player) % 3 == 0 ? Bet(Fold{}) : Raise{1 + sum(deal.player) % 7}).value();
    if (hand.view().step == Step::Doubling) {
      hand = play(hand, sum(hand.view().dealer) % 2 == 0 ? Bet(Fold{}) : Double{}).value();
    }
    review.add(hand.view());
  } while (std::ranges::next_permutation(order).found);
  EXPECT_EQ(review.luck(), 0);
  EXPECT_GT(review.costOfMistakes, 0);
  EXPECT_NE(review.hands[0].luck(), 0);
}

}  // namespace
}  // namespace tapet::cards
