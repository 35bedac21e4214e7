#include "exercises/cards/rules/review.hpp"

#include <algorithm>

namespace tapet::cards {
namespace {

/// `raise` is the one made in the hand, if there was one.
void weigh(ReviewedHand& reviewed, Position position, bool folded, std::optional<Money> raise) {
  const Fraction fold = worthOfFolding(position);
  Fraction goOn = prospectsOf(position).worth();
  const Fraction best = std::max(fold, goOn);
  if (raise && raise != position.raise) {
    position.raise = *raise;
    goOn = prospectsOf(position).worth();
  }

  const Fraction chosen = folded ? fold : goOn;
  const Fraction other = folded ? goOn : fold;
  reviewed.play += chosen - best;
  if (chosen < other) {
    reviewed.mistakes.push_back(
        {.position = position, .folded = folded, .worthOfGoingOn = goOn, .cost = other - chosen});
  }
}

}  // namespace

Fraction ReviewedHand::costOfMistakes() const {
  Fraction cost;
  for (const Mistake& mistake : mistakes) {
    cost += mistake.cost;
  }
  return cost;
}

void Review::add(const HandView& hand) {
  ReviewedHand reviewed{.hand = hand, .play = worthOfAHand(hand.conditions, hand.conditions.smallestRaise())};
  const std::vector<HandView> moments = momentsOf(hand);
  for (std::size_t i = 0; i + 1 < moments.size(); ++i) {
    const bool folded = i + 2 == moments.size() && hand.outcome.ending == Ending::PlayerFolded;
    weigh(reviewed, positionOf(moments[i]), folded, hand.raise);
  }
  net += hand.outcome.net;
  play += reviewed.play;
  costOfMistakes += reviewed.costOfMistakes();
  hands.push_back(std::move(reviewed));
}

std::vector<HandView> momentsOf(const HandView& hand) {
  std::vector<HandView> moments{{.conditions = hand.conditions, .player = hand.player}};
  if (hand.raise) {
    moments.push_back({.conditions = hand.conditions,
                       .player = hand.player,
                       .dealer = {hand.dealer[0], hand.dealer[1]},
                       .raise = hand.raise,
                       .stake = firstStake + *hand.raise,
                       .step = Step::Doubling});
  }
  moments.push_back(hand);
  return moments;
}

}  // namespace tapet::cards
