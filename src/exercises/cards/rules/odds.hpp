// The exact odds of high card, by backward induction: the worth of a choice is the average, over the
// cards that may come, of the best that can be done next. Neither side knows anything that the other
// does not, so there is no bluffing to allow for.
//
// Money is net for the hand. The dealer plays by `decide`, and so forgets earlier hands.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>

#include "base/numbers/fraction.hpp"
#include "exercises/cards/rules/hand.hpp"

namespace tapet::cards {

/// A choice of the player's, between folding and going on.
struct Position {
  Conditions conditions;
  std::array<Card, 3> player;
  /// Face up once the player has raised, when the choice is whether to double.
  std::optional<std::array<Card, 2>> dealer;
  /// The raise that was made, or the one that is being considered.
  Money raise = 1;

  bool operator==(const Position&) const = default;
};

/// The position of an open hand. Before the raise, it uses the smallest one.
[[nodiscard]] Position positionOf(const HandView& hand);

/// Equally likely ways for the dealer's cards to come, by how they compare with the player's.
struct Ways {
  std::int64_t win = 0;
  std::int64_t tie = 0;
  std::int64_t lose = 0;

  [[nodiscard]] std::int64_t all() const { return win + tie + lose; }
  [[nodiscard]] Fraction share(std::int64_t ways) const { return {ways, all()}; }
  bool operator==(const Ways&) const = default;
};

/// How the hand ends if the player goes on now, and later chooses by expected money.
struct Prospects {
  struct Ending {
    std::int64_t ways = 0;
    Money net = 0;
  };

  /// As if every hand were played to the last card.
  Ways ifShown;
  Ending playerFolds;
  Ending dealerFolds;
  Ending won;
  Ending lost;

  /// Every ending except a tie, in which nothing is won or lost.
  [[nodiscard]] std::array<Ending, 4> endings() const { return {playerFolds, dealerFolds, won, lost}; }
  /// The net, summed over all the ways.
  [[nodiscard]] Int128 total() const;
  [[nodiscard]] Fraction worth() const { return {total(), ifShown.all()}; }
};

[[nodiscard]] Prospects prospectsOf(const Position& position);
[[nodiscard]] Money worthOfFolding(const Position& position);

/// Visits each set of three values that the player may be dealt, highest card first, with the
/// number of ways to deal it.
void forEachDeal(const Conditions& conditions, Money raise,
                 const std::function<void(const Position&, std::int64_t ways)>& visit);
/// Likewise each pair that the dealer may turn up next.
void forEachUpturn(const Position& position, const std::function<void(const Position&, std::int64_t ways)>& visit);

/// What a hand is worth before it is dealt, with best play and this raise.
[[nodiscard]] Fraction worthOfAHand(const Conditions& conditions, Money raise);

}  // namespace tapet::cards
