#include "exercises/cards/rules/odds.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "exercises/cards/rules/positions.hpp"
#include "exercises/cards/rules/strategy.hpp"

namespace tapet::cards {
namespace {

std::string figuresOf(const Position& position) {
  const Prospects prospects = prospectsOf(position);
  const Ways& ways = prospects.ifShown;
  return ways.share(ways.win).toString() + ' ' + ways.share(ways.tie).toString() + ' ' +
         ways.share(ways.lose).toString() + ' ' + prospects.worth().toString() + ' ' +
         std::to_string(worthOfFolding(position));
}

TEST(CardOdds, AreTheKnownOnes) {
  const Conditions usual{.balance = 100};
  EXPECT_EQ(figuresOf({usual, {{{12}, {11}, {3}}}}), "2044/2365 493/14190 1433/14190 7232/2365 -1");
  EXPECT_EQ(figuresOf({usual, {{{7}, {6}, {5}}}}), "16/43 422/7095 4033/7095 -4786/21285 -1");
  EXPECT_EQ(figuresOf({usual, {{{7}, {6}, {5}}}, {{{{9}, {4}}}}}), "15/43 3/43 25/43 -40/43 -2");
  EXPECT_EQ(worthOfAHand(usual, 1).toString(), "68651197/92036340");
  EXPECT_EQ(worthOfAHand({.balance = 100, .cheapFold = true}, 1).toString(), "16003637/92036340");
}

struct Played {
  Ways ways;
  Int128 net = 0;
};

/// Plays the real hand, raising and doubling, with each card that could be the dealer's last.
Played playEveryLastCard(const Dealt& dealt, std::size_t first, std::size_t second) {
  const auto& [position, unseen] = dealt;
  Played played;
  for (std::size_t last = 0; last < unseen.size(); ++last) {
    if (last != first && last != second) {
      const Deal deal{.player = position.player, .dealer = {unseen[first], unseen[second], unseen[last]}};
      const Hand raised = play(Hand(deal, position.conditions), Raise{position.raise}).value();
      played.net += play(raised, Double{}).value().view().outcome.net;
      const int lead = sum(deal.player) - sum(deal.dealer);
      played.ways.win += lead > 0 ? 1 : 0;
      played.ways.tie += lead == 0 ? 1 : 0;
      played.ways.lose += lead < 0 ? 1 : 0;
    }
  }
  return played;
}

void expectAsPlayed(const Dealt& dealt) {
  Played all;
  for (std::size_t first = 0; first < dealt.unseen.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      const Played played = playEveryLastCard(dealt, first, second);
      Position doubling = dealt.position;
      doubling.dealer = {dealt.unseen[first], dealt.unseen[second]};
      ASSERT_EQ(prospectsOf(doubling).ifShown, played.ways);
      ASSERT_TRUE(prospectsOf(doubling).total() == played.net);
      all.net += std::max(played.net, Int128{-1 - doubling.raise} * played.ways.all());
      all.ways = {all.ways.win + played.ways.win, all.ways.tie + played.ways.tie, all.ways.lose + played.ways.lose};
    }
  }
  EXPECT_EQ(prospectsOf(dealt.position).ifShown, all.ways);
  EXPECT_EQ(prospectsOf(dealt.position).worth(), Fraction(all.net, all.ways.all()));
}

TEST(CardOdds, AreThoseOfPlayingEveryRealDeal) {
  constexpr std::array<Money, 7> balances{1, 2, 3, 5, 12, 100, 1'000'000'000'000};
  Random random(5);
  for (std::size_t trial = 0; trial < 140; ++trial) {
    SCOPED_TRACE(trial);
    const Money balance = balances.at(trial % balances.size());
    Dealt dealt = dealAtRandom(random, balance, trial < 4 ? trial : 26 + random.below(17));
    dealt.position.raise = std::max(dealt.position.raise, (balance - 1) * random.below(101) / 100);
    expectAsPlayed(dealt);
  }
}

TEST(Strategy, TheHandsAddUpToTheWholeGame) {
  Random random(8);
  for (const std::size_t seen : {0U, 20U, 42U}) {
    const Conditions conditions = dealAtRandom(random, 7, seen).position.conditions;
    const Strategy strategy = solve(conditions, 4);
    Fraction chance;
    Fraction worth;
    for (const SolvedHand& hand : strategy.hands) {
      chance += hand.chance;
      worth += hand.chance * std::max<Fraction>(hand.prospects.worth(), -1);
    }
    EXPECT_EQ(chance, 1);
    EXPECT_EQ(worth, strategy.worth);
    EXPECT_LE(strategy.worthByGuidelines, strategy.worth);
  }
}

TEST(Strategy, TheTableIsWorthWhatItSays) {
  const Strategy strategy = solve({.balance = 100, .cheapFold = true}, 1);
  Fraction worth;
  for (const SolvedHand& hand : strategy.hands) {
    const Guideline guideline = *std::ranges::find(strategy.guidelines, sum(hand.position.player), &Guideline::sum);
    Int128 net = 0;
    forEachUpturn(hand.position, [&](const Position& position, std::int64_t ways) {
      const bool doubles = sum(position.dealer.value()) <= guideline.doubleUpTo.value_or(24);
      net += ways * (doubles ? prospectsOf(position).total() : Int128{-2} * unseenCards);
    });
    worth += hand.chance * (guideline.raises ? Fraction(net, hand.prospects.ifShown.all()) : -1);
  }
  EXPECT_EQ(worth, strategy.worthByGuidelines);
  EXPECT_NEAR(worth.approximate(), strategy.worth.approximate(), 0.005);
}

}  // namespace
}  // namespace tapet::cards
