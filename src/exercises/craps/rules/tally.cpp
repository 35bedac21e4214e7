#include "exercises/craps/rules/tally.hpp"

#include <algorithm>
#include <cmath>

#include "exercises/craps/rules/odds.hpp"

namespace tapet::craps {
namespace {

/// 95% of a normal distribution lies within this many standard deviations of its mean.
constexpr double deviations = 1.959963984540054;

}  // namespace

Tally& Tally::operator+=(const Tally& other) {
  rounds += other.rounds;
  wins += other.wins;
  lengths.resize(std::max(lengths.size(), other.lengths.size()));
  for (std::size_t i = 0; i < other.lengths.size(); ++i) {
    lengths[i] += other.lengths[i];
  }
  return *this;
}

std::int64_t Tally::rolls() const {
  std::int64_t total = 0;
  for (std::int64_t length = 1; const std::int64_t count : lengths) {
    total += count * length++;
  }
  return total;
}

std::vector<std::int64_t> Tally::groupedLengths() const {
  std::vector<std::int64_t> groups(listedLengths + 1);
  for (std::size_t i = 0; i < lengths.size(); ++i) {
    groups[std::min(i, listedLengths)] += lengths[i];
  }
  return groups;
}

Interval Tally::interval() const {
  constexpr double square = deviations * deviations;
  const auto won = static_cast<double>(wins);
  const double centre = won + square / 2;
  const double margin = deviations * std::sqrt(won * perRound(rounds - wins) + square / 4);
  const double scale = static_cast<double>(rounds) + square;
  // At the ends the formula gives 0 and 1 only up to rounding.
  return {.low = wins == 0 ? 0 : (centre - margin) / scale, .high = wins == rounds ? 1 : (centre + margin) / scale};
}

Interval usualRates(double rounds) {
  const double chance = exactOdds().win.approximate();
  const double margin = deviations * std::sqrt(chance * (1 - chance) / rounds);
  return {.low = chance - margin, .high = chance + margin};
}

}  // namespace tapet::craps
