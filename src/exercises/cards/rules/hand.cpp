#include "exercises/cards/rules/hand.hpp"

#include <utility>

namespace tapet::cards {

Hand::Hand(const Deal& deal, const Conditions& conditions)
    : view_{.conditions = conditions, .player = deal.player}, dealerCards_(deal.dealer) {}

std::optional<IllegalMove> Hand::whyNot(const Bet& bet) const {
  const auto* raise = std::get_if<Raise>(&bet);
  const Step allowedAt = raise != nullptr ? Step::Raising : Step::Doubling;
  if (view_.step == Step::Over || (view_.step != allowedAt && !std::holds_alternative<Fold>(bet))) {
    return IllegalMove::OutOfTurn;
  }
  if (raise != nullptr &&
      (raise->amount < view_.conditions.smallestRaise() || raise->amount > view_.conditions.largestRaise())) {
    return IllegalMove::RaiseOutOfRange;
  }
  return std::nullopt;
}

std::expected<Hand, IllegalMove> play(Hand hand, const Bet& bet) {
  if (const auto why = hand.whyNot(bet)) {
    return std::unexpected(*why);
  }
  if (const auto* raise = std::get_if<Raise>(&bet)) {
    hand.view_.raise = raise->amount;
    hand.view_.stake += raise->amount;
    hand.view_.dealer = {hand.dealerCards_[0], hand.dealerCards_[1]};
    hand.view_.step = Step::Doubling;
  } else if (std::holds_alternative<Double>(bet)) {
    hand.answerDouble();
  } else {
    hand.end(Winner::Dealer, Ending::PlayerFolded, -hand.view_.stake);
  }
  return hand;
}

void Hand::answerDouble() {
  const Money stakeBeforeDouble = std::exchange(view_.stake, view_.doubledStake());
  const DealerDecision decision = decide({.player = view_.player,
                                          .dealer = {view_.dealer[0], view_.dealer[1]},
                                          .stakeBeforeDouble = stakeBeforeDouble,
                                          .stake = view_.stake,
                                          .cheapFold = view_.conditions.cheapFold});
  view_.dealerDecision = decision;
  if (decision.folds) {
    end(Winner::Player, Ending::DealerFolded, decision.costOfFolding);
    return;
  }

  view_.dealer.push_back(dealerCards_[2]);
  const int lead = sum(view_.player) - sum(view_.dealer);
  if (lead > 0) {
    end(Winner::Player, Ending::Showdown, view_.stake);
  } else if (lead < 0) {
    end(Winner::Dealer, Ending::Showdown, -view_.stake);
  } else {
    end(Winner::Tie, Ending::Showdown, 0);
  }
}

void Hand::end(Winner winner, Ending ending, Money net) {
  view_.step = Step::Over;
  view_.outcome = {.winner = winner, .ending = ending, .net = net};
}

}  // namespace tapet::cards
