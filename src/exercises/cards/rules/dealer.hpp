// The perfect dealer. All it is given is the five cards in view, so it cannot peek at its own.
#pragma once

#include <array>
#include <cstdint>

#include "exercises/cards/rules/deck.hpp"

namespace tapet::cards {

using Money = std::int64_t;

inline constexpr int unseenCards = 43;

struct DealerView {
  std::array<Card, 3> player;
  std::array<Card, 2> dealer;
  Money stakeBeforeDouble = 0;
  Money stake = 0;
  /// A fold costs only the stake before the double.
  bool cheapFold = false;
};

struct DealerDecision {
  bool folds = false;
  /// Of the unseen cards, how many make the dealer win, tie and lose.
  int winning = 0;
  int tying = 0;
  int losing = 0;
  Money costOfFolding = 0;
  /// What going on is expected to cost, times `unseenCards` so that it is whole.
  Money costOfGoingOnTimesUnseen = 0;
};

[[nodiscard]] DealerDecision decide(const DealerView& view);

}  // namespace tapet::cards
