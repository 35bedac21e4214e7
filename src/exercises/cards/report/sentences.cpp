#include "exercises/cards/report/sentences.hpp"

#include <array>
#include <cstdlib>

namespace tapet::cards {

namespace {

std::vector<Argument> factsOf(const HandView& hand) {
  return {{"amount", std::abs(hand.outcome.net)}, {"player", sum(hand.player)}, {"dealer", sum(hand.dealer)}};
}

/// The five ways in which a hand can end, in the order of the lists of sentences below.
std::size_t wayOf(const Outcome& outcome) {
  if (outcome.ending != Ending::Showdown) {
    return outcome.ending == Ending::PlayerFolded ? 0 : 1;
  }
  if (outcome.winner == Winner::Tie) {
    return 2;
  }
  return outcome.winner == Winner::Player ? 3 : 4;
}

}  // namespace

const char* codeOf(Winner winner) {
  return std::array{"player", "dealer", "tie"}.at(static_cast<std::size_t>(winner));
}

const char* codeOf(Ending ending) {
  return std::array{"player_folded", "dealer_folded", "showdown"}.at(static_cast<std::size_t>(ending));
}

std::string describe(const Catalogue& say, Card card) {
  constexpr std::array<std::string_view, suitCount> suits{"cards.of_coins", "cards.of_cups", "cards.of_swords",
                                                          "cards.of_clubs"};
  return say(suits.at(static_cast<std::size_t>(card.suit)), {{"value", card.value}});
}

std::string describe(const Catalogue& say, std::span<const Card> cards) {
  std::string text;
  for (const Card card : cards) {
    text += (text.empty() ? "" : ", ") + describe(say, card);
  }
  return text;
}

std::string explain(const Catalogue& say, const DealerDecision& decision, bool cheapFold) {
  const Argument unseen{"unseen", unseenCards};
  if (cheapFold && decision.costOfGoingOnTimesUnseen > 0) {
    // Rounded away from the cost of folding, so that the two figures shown always agree with the dealer's choice.
    const Int128 upwards = decision.folds ? unseenCards - 1 : 0;
    const Int128 hundredths = (Int128{decision.costOfGoingOnTimesUnseen} * 100 + upwards) / unseenCards;
    return say(
        decision.folds ? "cards.dealer_folds_cheaply" : "cards.dealer_stays_cheaply",
        {{"fold", decision.costOfFolding}, {"going", Decimal::fromBillionths(hundredths * (Decimal::unit / 100))}});
  }
  if (decision.folds) {
    return say("cards.dealer_folds", {unseen});
  }
  return say("cards.dealer_stays", {{"count", decision.winning + decision.tying}, unseen});
}

std::string outcomeMessage(const Catalogue& say, const HandView& hand) {
  constexpr std::array keys{"cards.you_fold", "cards.dealer_folded", "cards.tie", "cards.you_win", "cards.you_lose"};
  return say(keys.at(wayOf(hand.outcome)), factsOf(hand));
}

std::string outcomeInBrief(const Catalogue& say, const HandView& hand) {
  constexpr std::array keys{"cards.brief_you_folded", "cards.brief_dealer_folded", "cards.brief_tie", "cards.brief_won",
                            "cards.brief_lost"};
  return say(keys.at(wayOf(hand.outcome)), factsOf(hand));
}

std::string totalMessage(const Catalogue& say, const std::string& name, Money net, Money balance) {
  const std::vector<Argument> facts{{"name", name}, {"amount", std::abs(net)}, {"balance", balance}};
  if (net == 0) {
    return say("cards.total_even", facts);
  }
  return say(net > 0 ? "cards.total_won" : "cards.total_lost", facts);
}

std::string endMessage(const Catalogue& say, const Game& game) {
  if (game.broke()) {
    return say("cards.broke");
  }
  return game.brokeTheBank() ? say("cards.broke_the_bank", {{"limit", largestBalance}}) : "";
}

}  // namespace tapet::cards
