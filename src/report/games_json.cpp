#include "report/games_json.hpp"

#include "report/cards_report.hpp"
#include "report/json.hpp"

namespace tapet::report {
namespace {

Json valuesOf(std::span<const cards::Card> cards) {
  Json values = Json::array();
  for (const cards::Card card : cards) {
    values.push_back(card.value);
  }
  return values;
}

Json jsonOf(const cards::ReviewedHand& reviewed) {
  const cards::HandView& hand = reviewed.hand;
  Json mistakes = Json::array();
  for (const cards::Mistake& mistake : reviewed.mistakes) {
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

Json jsonOf(const cards::Position& position, const cards::Prospects& prospects) {
  const cards::Ways& ways = prospects.ifShown;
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

std::string toJson(const craps::Round& round, Seed seed) {
  return print({{"seed", seed},
                {"first_roll", {round.firstRoll.first, round.firstRoll.second}},
                {"point", round.point ? Json(*round.point) : Json()},
                {"series", round.series.dice},
                {"won", round.won()},
                {"reason", nameIn(std::array{"natural", "craps", "point", "seven_out"}, round.reason)}});
}

std::string toJson(const craps::Odds& odds) {
  Json json{{"win", odds.win.toString()},
            {"mean_rolls", odds.meanRolls.toString()},
            {"variance_of_rolls", odds.varianceOfRolls.toString()}};
  for (const craps::Opening& opening : odds.openings) {
    if (opening.isPoint()) {
      json["points"][std::to_string(opening.sum)] = opening.win.toString();
    }
  }
  for (const Fraction chance : std::span(odds.lengths).first(craps::listedLengths)) {
    json["lengths"].push_back(chance.toString());
  }
  json["longer"] = odds.lengths.back().toString();
  return print(json);
}

std::string toJson(const craps::Tally& tally, Seed seed) {
  const auto [low, high] = tally.interval();
  return print({{"seed", seed},
                {"rounds", tally.rounds},
                {"wins", tally.wins},
                {"rolls", tally.rolls()},
                {"interval", {low, high}},
                {"lengths", tally.lengths}});
}

std::string toJson(const cards::Setup& setup, const cards::Review& review) {
  Json hands = Json::array();
  for (const cards::ReviewedHand& reviewed : review.hands) {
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

std::string toJson(const cards::Advice& advice) {
  Json json = jsonOf(advice.position, advice.prospects);
  json["suggested_raise"] = advice.suggestion ? Json(advice.suggestion->raise) : Json();
  return print(json);
}

std::string toJson(const cards::Strategy& strategy) {
  Json json{{"value", strategy.worth.toString()}};
  for (const auto& [position, chance, prospects] : strategy.hands) {
    json["hands"].push_back({{"player", valuesOf(position.player)}, {"chance", chance.toString()}});
    json["hands"].back().update(jsonOf(position, prospects));
  }
  for (const cards::Guideline& guideline : strategy.guidelines) {
    json["by_sum"].push_back({{"sum", guideline.sum},
                              {"best", guideline.raises ? "continue" : "fold"},
                              {"double_up_to", guideline.doubleUpTo.value_or(2 * cards::highestValue)}});
  }
  json["value_by_sum"] = strategy.worthByGuidelines.toString();
  return print(json);
}

}  // namespace tapet::report
