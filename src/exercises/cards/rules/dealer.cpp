#include "exercises/cards/rules/dealer.hpp"

#include <algorithm>

namespace tapet::cards {

DealerDecision decide(const DealerView& view) {
  const auto unseenUpTo = [&](int value) {
    const auto isUpTo = [&](Card card) { return card.value <= value; };
    const auto inView = std::ranges::count_if(view.player, isUpTo) + std::ranges::count_if(view.dealer, isUpTo);
    return suitCount * std::clamp(value, 0, highestValue) - static_cast<int>(inView);
  };
  const int valueToTie = sum(view.player) - sum(view.dealer);
  DealerDecision decision{.winning = unseenCards - unseenUpTo(valueToTie), .losing = unseenUpTo(valueToTie - 1)};
  decision.tying = unseenCards - decision.winning - decision.losing;

  decision.costOfFolding = view.cheapFold ? view.stakeBeforeDouble : view.stake;
  decision.costOfGoingOnTimesUnseen = view.stake * (decision.losing - decision.winning);
  // An ordinary fold costs as much as losing, so the dealer folds only when no card can win or tie.
  decision.folds = view.cheapFold ? decision.costOfFolding * unseenCards < decision.costOfGoingOnTimesUnseen
                                  : decision.losing == unseenCards;
  return decision;
}

}  // namespace tapet::cards
