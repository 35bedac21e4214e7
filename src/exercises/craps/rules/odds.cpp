#include "exercises/craps/rules/odds.hpp"

#include <algorithm>

namespace tapet::craps {
namespace {

int waysToRoll(int sum) {
  int ways = 0;
  for (int number = 0; number < rollCount; ++number) {
    ways += Roll::numbered(number).sum() == sum ? 1 : 0;
  }
  return ways;
}

Opening openingOf(int sum) {
  const int ways = waysToRoll(sum);
  if (isNatural(sum) || isCraps(sum)) {
    return {.sum = sum, .ways = ways, .win = isNatural(sum) ? 1 : 0};
  }
  // Every other roll changes nothing, so only the point's ways and the 7's count.
  const int endingWays = ways + waysToRoll(sevenOut);
  return {.sum = sum, .ways = ways, .endingWays = endingWays, .win = Fraction(ways, endingWays)};
}

void addLengths(std::vector<Fraction>& lengths, const Opening& opening) {
  if (!opening.isPoint()) {
    lengths.front() += opening.chance();
    return;
  }
  const Fraction ends(opening.endingWays, rollCount);
  Fraction stillOpen = opening.chance();
  for (std::size_t rolls = 2; rolls <= listedLengths; ++rolls) {
    lengths[rolls - 1] += stillOpen * ends;
    stillOpen = stillOpen * (1 - ends);
  }
  lengths.back() += stillOpen;
}

Odds workOutOdds() {
  Odds odds{.lengths = std::vector<Fraction>(listedLengths + 1)};
  Fraction meanSeries;
  Fraction meanSquareOfSeries;
  for (int sum = 2; sum <= 2 * sides; ++sum) {
    const Opening& opening = odds.openings.emplace_back(openingOf(sum));
    odds.win += opening.chance() * opening.win;
    addLengths(odds.lengths, opening);
    // The length of a series is geometric: with a mean of m rolls, its mean square is 2m² − m.
    const Fraction wait = opening.meanSeries();
    meanSeries += opening.chance() * wait;
    meanSquareOfSeries += opening.chance() * (2 * wait * wait - wait);
  }
  odds.meanRolls = 1 + meanSeries;
  odds.varianceOfRolls = meanSquareOfSeries - meanSeries * meanSeries;
  return odds;
}

}  // namespace

const Odds& exactOdds() {
  static const Odds odds = workOutOdds();
  return odds;
}

Fraction chanceNow(const Table& table) {
  if (table.roundOver()) {
    return table.round.won() ? 1 : 0;
  }
  return std::ranges::find(exactOdds().openings, table.round.firstRoll.sum(), &Opening::sum)->win;
}

}  // namespace tapet::craps
