#include "exercises/craps/report/json.hpp"

#include "base/report/json.hpp"

namespace tapet::craps {

std::string toJson(const Round& round, Seed seed) {
  return print({{"seed", seed},
                {"first_roll", {round.firstRoll.first, round.firstRoll.second}},
                {"point", round.point ? Json(*round.point) : Json()},
                {"series", round.series.dice},
                {"won", round.won()},
                {"reason", nameIn(std::array{"natural", "craps", "point", "seven_out"}, round.reason)}});
}

std::string toJson(const Odds& odds) {
  Json json{{"win", odds.win.toString()},
            {"mean_rolls", odds.meanRolls.toString()},
            {"variance_of_rolls", odds.varianceOfRolls.toString()}};
  for (const Opening& opening : odds.openings) {
    if (opening.isPoint()) {
      json["points"][std::to_string(opening.sum)] = opening.win.toString();
    }
  }
  for (const Fraction chance : std::span(odds.lengths).first(listedLengths)) {
    json["lengths"].push_back(chance.toString());
  }
  json["longer"] = odds.lengths.back().toString();
  return print(json);
}

std::string toJson(const Tally& tally, Seed seed) {
  const auto [low, high] = tally.interval();
  return print({{"seed", seed},
                {"rounds", tally.rounds},
                {"wins", tally.wins},
                {"rolls", tally.rolls()},
                {"interval", {low, high}},
                {"lengths", tally.lengths}});
}

}  // namespace tapet::craps
