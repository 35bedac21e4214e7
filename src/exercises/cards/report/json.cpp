#include "exercises/cards/report/json.hpp"

#include "base/report/json.hpp"
#include "exercises/cards/report/sentences.hpp"

namespace tapet::cards {
namespace {

Json valuesOf(std::span<const Card> cards) {
  Json values = Json::array();
  for (const Card card : cards) {
    values.push_back(card.value);
  }
  return values;
}

Json jsonOf(const ReviewedHand& reviewed) {
  const HandView& hand = reviewed.hand;
  Json mistakes = Json::array();
  for (const Mistake& mistake : reviewed.mistakes) {
    mistakes.push_back({{"at", mistake.position.dealer ? "double" : "raise"},
                        {"chose", mistake.folded ? "fold" : "continue"},
                        {"cost", mistake.cost.toString()}});
  }
  return {{"winner", codeOf(hand.outcome.winner)},
          {"net", hand.outcome.net},
          {"ending", codeOf(hand.outcome.ending)},
          {"stake", hand.stake},
          {"player", valuesOf(hand.player)},
          {"dealer", valuesOf(hand.dealer)},
          {"luck", reviewed.luck().toString()},
          {"play", reviewed.play.toString()},
          {"mistakes", mistakes}};
}

Json jsonOf(const Position& position, const Prospects& prospects) {
  const Ways& ways = prospects.ifShown;
  const Fraction goOn = prospects.worth();
  const Fraction fold = worthOfFolding(position);
  return {{"win", ways.share(ways.win).toString()},
          {"tie", ways.share(ways.tie).toString()},
          {"lose", ways.share(ways.lose).toString()},
          {"continue", goOn.toString()},
          {"fold", fold.toString()},
          {"best", goOn < fold ? "fold" : "continue"}};
}

}  // namespace

std::string toJson(const Setup& setup, const Review& review) {
  Json hands = Json::array();
  for (const ReviewedHand& reviewed : review.hands) {
    hands.push_back(jsonOf(reviewed));
  }
  return print({{"seed", setup.seed},
                {"name", setup.name},
                {"balance", setup.balance + review.net},
                {"net", review.net},
                {"hands", hands},
                {"luck", review.luck().toString()},
                {"play", review.play.toString()},
                {"cost_of_mistakes", review.costOfMistakes.toString()}});
}

std::string toJson(const Advice& advice) {
  Json json = jsonOf(advice.position, advice.prospects);
  json["suggested_raise"] = advice.suggestion ? Json(advice.suggestion->raise) : Json();
  return print(json);
}

std::string toJson(const Strategy& strategy) {
  Json json{{"value", strategy.worth.toString()}};
  for (const auto& [position, chance, prospects] : strategy.hands) {
    json["hands"].push_back({{"player", valuesOf(position.player)}, {"chance", chance.toString()}});
    json["hands"].back().update(jsonOf(position, prospects));
  }
  for (const Guideline& guideline : strategy.guidelines) {
    json["by_sum"].push_back({{"sum", guideline.sum},
                              {"best", guideline.raises ? "continue" : "fold"},
                              {"double_up_to", guideline.doubleUpTo.value_or(2 * highestValue)}});
  }
  json["value_by_sum"] = strategy.worthByGuidelines.toString();
  return print(json);
}

}  // namespace tapet::cards
