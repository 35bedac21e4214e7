#include "cards/dealer.hpp"

#include <algorithm>

namespace tapet::cards {

DealerDecision decide(const DealerView& view) {
  DealerDecision decision;
  const int valueToTie = sum(view.player) - sum(view.dealer);
  for (int value = 1; value <= highestValue; ++value) {
    const auto inView =
        std::ranges::count(view.player, value, &Card::value) + std::ranges::count(view.dealer, value, &Card::value);
    const int unseen = suitCount - static_cast<int>(inView);
    if (value > valueToTie) {
      decision.winning += unseen;
    } else if (value == valueToTie) {
      decision.tying += unseen;
    } else {
      decision.losing += unseen;
    }
  }

  decision.costOfFolding = view.cheapFold ? view.stakeBeforeDouble : view.stake;
  decision.costOfGoingOnTimesUnseen = view.stake * (decision.losing - decision.winning);
  // An ordinary fold costs as much as losing, so it is only for when there is no hope at all.
  decision.folds = view.cheapFold ? decision.costOfFolding * unseenCards < decision.costOfGoingOnTimesUnseen
                                  : decision.losing == unseenCards;
  return decision;
}

}  // namespace tapet::cards
