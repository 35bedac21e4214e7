#include "exercises/craps/report/odds.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/report/figures.hpp"

namespace tapet::craps {
namespace {

std::string outOfAll(int ways) {
  return fmt::format("{}/{}", ways, rollCount);
}

Section chanceToWin(const Catalogue& say, const Odds& odds) {
  Section section{.title = say("odds.win_title"),
                  .paragraphs = {say("odds.win_working", {{"all", rollCount}}),
                                 say("odds.win_result", {{"chance", exactChance(say, odds.win)}})},
                  .table = {{say("craps.first_roll"), say("odds.chance"), say("odds.then_wins"), say("odds.product")}}};
  for (const Opening& opening : odds.openings) {
    std::string wins = opening.win.toString();
    if (opening.isPoint()) {
      wins = fmt::format("{0}/({0} + {1}) = {2}", opening.ways, opening.endingWays - opening.ways, wins);
    }
    section.table.push_back(
        {std::to_string(opening.sum), outOfAll(opening.ways), wins, (opening.chance() * opening.win).toString()});
  }
  section.table.push_back({say("cards.total"), "", "", odds.win.toString()});
  return section;
}

Section meanLength(const Catalogue& say, const Odds& odds) {
  const std::string series = (odds.meanRolls - 1).toString();
  Section section{.title = say("odds.mean_rolls"),
                  .paragraphs = {say("odds.mean_working"),
                                 say("odds.mean_result", {{"series", series},
                                                          {"mean", exactNumber(say, odds.meanRolls)},
                                                          {"variance", exactNumber(say, odds.varianceOfRolls)}})},
                  .table = {{say("craps.point"), say("odds.chance"), "e", "1/e", say("odds.product")}}};
  for (const Opening& opening : odds.openings) {
    if (opening.isPoint()) {
      section.table.push_back({std::to_string(opening.sum), outOfAll(opening.ways), outOfAll(opening.endingWays),
                               opening.meanSeries().toString(), (opening.chance() * opening.meanSeries()).toString()});
    }
  }
  section.table.push_back({say("cards.total"), "", "", "", series});
  return section;
}

Section distribution(const Catalogue& say, const Odds& odds) {
  Section section{.title = say("odds.lengths_title"),
                  .paragraphs = {say("odds.lengths_working", {{"chance", odds.lengths.front().toString()}})},
                  .table = {{say("craps.rolls"), say("odds.chance"), say("odds.at_most")}}};
  Fraction atMost;
  for (std::size_t group = 0; const Fraction chance : odds.lengths) {
    constexpr std::size_t longestReadable = 14;
    atMost += chance;
    section.table.push_back(
        {lengthName(group++),
         chance.toString().size() > longestReadable ? percent(say, chance.approximate(), 2) : exactChance(say, chance),
         percent(say, atMost.approximate(), 2)});
  }
  return section;
}

/// A hundred times more rounds give one more reliable decimal. More decimals are shown if an end of the interval would
/// otherwise look the same as the exact chance.
int placesFor(const Tally& tally) {
  constexpr int most = 8;
  const Interval interval = tally.interval();
  const double exact = exactOdds().win.approximate();
  int places = std::max(1, static_cast<int>(std::to_string(tally.rounds).size() - 1) / 2 - 1);
  const auto shown = [&](double chance) { return std::llround(chance * std::pow(10.0, places + 2)); };
  while (places < most && (shown(interval.low) == shown(exact) || shown(interval.high) == shown(exact))) {
    ++places;
  }
  return places;
}

}  // namespace

std::vector<Section> working(const Catalogue& say, const Odds& odds) {
  return {chanceToWin(say, odds), meanLength(say, odds), distribution(say, odds)};
}

std::string lengthName(std::size_t group) {
  return std::to_string(group + 1) + (group == listedLengths ? "+" : "");
}

std::string winRate(const Catalogue& say, const Tally& tally) {
  return percent(say, tally.perRound(tally.wins), placesFor(tally));
}

std::string winInterval(const Catalogue& say, const Tally& tally) {
  const auto [low, high] = tally.interval();
  return rounded(say, 100 * low, placesFor(tally)) + "–" + percent(say, high, placesFor(tally));
}

std::string summary(const Catalogue& say, const Tally& tally) {
  return say("simulation.result", {{"count", tally.rounds},
                                   {"wins", tally.wins},
                                   {"rate", winRate(say, tally)},
                                   {"interval", winInterval(say, tally)}});
}

std::string intervalVerdict(const Catalogue& say, const Tally& tally) {
  const auto [low, high] = tally.interval();
  const double exact = exactOdds().win.approximate();
  return say(low <= exact && exact <= high ? "simulation.inside" : "simulation.outside",
             {{"exact", percent(say, exact, placesFor(tally))}});
}

std::vector<Section> comparison(const Catalogue& say, const Tally& tally) {
  const Odds& odds = exactOdds();
  const int places = placesFor(tally);
  const Section rate{.title = say("simulation.win_rate"),
                     .paragraphs = {summary(say, tally), intervalVerdict(say, tally)}};
  Section lengths{
      .title = say("odds.lengths_title"),
      .paragraphs = {say("simulation.rolls", {{"mean", rounded(say, tally.perRound(tally.rolls()), places + 1)},
                                              {"exact", rounded(say, odds.meanRolls.approximate(), places + 1)},
                                              {"longest", tally.lengths.size()}})},
      .table = {{say("craps.rolls"), say("craps.rounds"), say("simulation.simulated"), say("simulation.exact")}}};
  for (std::size_t group = 0; const std::int64_t count : tally.groupedLengths()) {
    lengths.table.push_back({lengthName(group), say.number(count), percent(say, tally.perRound(count), places),
                             percent(say, odds.lengths[group].approximate(), places)});
    ++group;
  }
  return {rate, lengths};
}

}  // namespace tapet::craps
