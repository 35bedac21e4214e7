#include "exercises/cards/rules/strategy.hpp"

#include <algorithm>
#include <map>

namespace tapet::cards {
namespace {

/// All the hands with one sum, counted in ways to deal the six cards.
struct Group {
  std::int64_t ways = 0;
  std::int64_t winning = 0;
  /// How much more doubling nets than folding, by the sum of the dealer's two cards.
  std::map<int, Int128> gainOfDoubling;
};

void add(Group& group, const Position& dealt, std::int64_t deals) {
  forEachUpturn(dealt, [&](const Position& position, std::int64_t pairs) {
    const Prospects last = prospectsOf(position);
    const std::int64_t times = deals * pairs;
    group.ways += times * last.ifShown.all();
    group.winning += times * last.ifShown.win;
    group.gainOfDoubling[sum(position.dealer.value())] +=
        times * (last.total() - Int128{worthOfFolding(position)} * last.ifShown.all());
  });
}

Guideline guidelineFor(int sum, const Group& group, Money raise) {
  int limit = 0;
  Int128 bestGain = 0;
  Int128 gain = 0;
  for (const auto& [showing, more] : group.gainOfDoubling) {
    gain += more;
    if (gain >= bestGain) {
      bestGain = gain;
      limit = showing;
    }
  }
  const Fraction worth = Fraction(bestGain, group.ways) - (firstStake + raise);
  return {.sum = sum,
          .win = Fraction(group.winning, group.ways),
          .worth = worth,
          .raises = worth >= -firstStake,
          .doubleUpTo = limit == group.gainOfDoubling.rbegin()->first ? std::nullopt : std::optional(limit)};
}

}  // namespace

Strategy solve(const Conditions& conditions, Money raise) {
  Strategy strategy{.conditions = conditions, .raise = raise, .worth = worthOfAHand(conditions, raise)};
  std::map<int, Group> groups;
  std::int64_t allDeals = 0;
  std::int64_t allWays = 0;
  forEachDeal(conditions, raise, [&](const Position& position, std::int64_t deals) {
    strategy.hands.push_back({.position = position, .chance = deals, .prospects = prospectsOf(position)});
    add(groups[sum(position.player)], position, deals);
    allDeals += deals;
    allWays += deals * strategy.hands.back().prospects.ifShown.all();
  });
  for (SolvedHand& hand : strategy.hands) {
    hand.chance = hand.chance / allDeals;
  }
  for (const auto& [sum, group] : groups) {
    const Guideline& guideline = strategy.guidelines.emplace_back(guidelineFor(sum, group, raise));
    strategy.worthByGuidelines += Fraction(group.ways, allWays) * (guideline.raises ? guideline.worth : -firstStake);
  }
  return strategy;
}

}  // namespace tapet::cards
