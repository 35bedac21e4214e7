#include "exercises/cards/rules/odds.hpp"

#include <algorithm>

namespace tapet::cards {
namespace {

/// The cards that nobody has seen: those in the deck and those face down, now or in earlier hands.
class Unseen {
 public:
  explicit Unseen(const Seen& seen) {
    for (int value = 1; value <= highestValue; ++value) {
      upTo_[static_cast<std::size_t>(value)] = upTo(value - 1) + suitCount - seen.of(value);
    }
  }

  [[nodiscard]] int upTo(int value) const {
    return upTo_[static_cast<std::size_t>(std::clamp(value, 0, highestValue))];
  }
  [[nodiscard]] int of(int value) const { return upTo(value) - upTo(value - 1); }

 private:
  std::array<int, highestValue + 1> upTo_{};
};

Unseen unseenAfterDeal(const Position& position) {
  return Unseen(position.conditions.seen.with(position.player));
}

template <typename Visit>
void forEachPair(const Unseen& unseen, Visit visit) {
  for (int high = 1; high <= highestValue; ++high) {
    for (int low = 1; low <= high; ++low) {
      const int ways = low == high ? unseen.of(high) * (unseen.of(high) - 1) / 2 : unseen.of(high) * unseen.of(low);
      if (ways > 0) {
        visit(std::array<Card, 2>{{{.value = high}, {.value = low}}}, ways);
      }
    }
  }
}

/// The money won or lost in each ending, with no ways counted yet.
Prospects stakesOf(const Position& position) {
  const Money stake = firstStake + position.raise;
  const Money doubled = position.conditions.doubled(stake);
  return {.playerFolds = {.net = -stake},
          .dealerFolds = {.net = position.conditions.cheapFold ? stake : doubled},
          .won = {.net = doubled},
          .lost = {.net = -doubled}};
}

enum class Doubling : std::uint8_t { Always, IfWorthIt };

/// The last step of the induction: adds `times` the ways for the last card to follow `dealer`.
void addLastCard(Prospects& prospects, const Position& position, const Unseen& unseen,
                 const std::array<Card, 2>& dealer, std::int64_t times, Doubling choice) {
  const auto upTo = [&](int value) {
    return unseen.upTo(value) - (dealer[0].value <= value ? 1 : 0) - (dealer[1].value <= value ? 1 : 0);
  };
  const int valueToTie = sum(position.player) - sum(dealer);
  const Ways last{.win = upTo(valueToTie - 1),
                  .tie = upTo(valueToTie) - upTo(valueToTie - 1),
                  .lose = upTo(highestValue) - upTo(valueToTie)};
  prospects.ifShown.win += times * last.win;
  prospects.ifShown.tie += times * last.tie;
  prospects.ifShown.lose += times * last.lose;

  const Money stake = -prospects.playerFolds.net;
  const Money doubled = prospects.won.net;
  const DealerView view{.player = position.player,
                        .dealer = dealer,
                        .stakeBeforeDouble = stake,
                        .stake = doubled,
                        .cheapFold = position.conditions.cheapFold};
  if (decide(view).folds) {
    prospects.dealerFolds.ways += times * last.all();
  } else if (choice == Doubling::IfWorthIt && doubled * (last.win - last.lose) < -stake * last.all()) {
    prospects.playerFolds.ways += times * last.all();
  } else {
    prospects.won.ways += times * last.win;
    prospects.lost.ways += times * last.lose;
  }
}

}  // namespace

Position positionOf(const HandView& hand) {
  Position position{.conditions = hand.conditions,
                    .player = hand.player,
                    .raise = hand.raise.value_or(hand.conditions.smallestRaise())};
  if (hand.raise) {
    position.dealer = {hand.dealer[0], hand.dealer[1]};
  }
  return position;
}

Int128 Prospects::total() const {
  Int128 net = 0;
  for (const Ending ending : endings()) {
    net += Int128{ending.ways} * ending.net;
  }
  return net;
}

Prospects prospectsOf(const Position& position) {
  Prospects prospects = stakesOf(position);
  const Unseen unseen = unseenAfterDeal(position);
  if (position.dealer) {
    addLastCard(prospects, position, unseen, *position.dealer, 1, Doubling::Always);
  } else {
    forEachPair(unseen, [&](const std::array<Card, 2>& dealer, int ways) {
      addLastCard(prospects, position, unseen, dealer, ways, Doubling::IfWorthIt);
    });
  }
  return prospects;
}

Money worthOfFolding(const Position& position) {
  return -firstStake - (position.dealer ? position.raise : 0);
}

void forEachDeal(const Conditions& conditions, Money raise,
                 const std::function<void(const Position&, std::int64_t)>& visit) {
  const Unseen unseen(conditions.seen);
  forEachPair(unseen, [&](const std::array<Card, 2>& higher, int pairs) {
    for (int lowest = 1; lowest <= higher[1].value; ++lowest) {
      // A set of three is counted once for each of its cards that could be the last.
      const auto alike = std::ranges::count(higher, lowest, &Card::value);
      const std::int64_t ways = pairs * (unseen.of(lowest) - alike) / (alike + 1);
      if (ways > 0) {
        visit({.conditions = conditions, .player = {higher[0], higher[1], {.value = lowest}}, .raise = raise}, ways);
      }
    }
  });
}

void forEachUpturn(const Position& position, const std::function<void(const Position&, std::int64_t)>& visit) {
  Position next = position;
  forEachPair(unseenAfterDeal(position), [&](const std::array<Card, 2>& dealer, int ways) {
    next.dealer = dealer;
    visit(next, ways);
  });
}

Fraction worthOfAHand(const Conditions& conditions, Money raise) {
  Int128 total = 0;
  Int128 allWays = 0;
  forEachDeal(conditions, raise, [&](const Position& position, std::int64_t ways) {
    const Prospects prospects = prospectsOf(position);
    total += ways * std::max(prospects.total(), Int128{worthOfFolding(position)} * prospects.ifShown.all());
    allWays += Int128{ways} * prospects.ifShown.all();
  });
  return {total, allWays};
}

}  // namespace tapet::cards
