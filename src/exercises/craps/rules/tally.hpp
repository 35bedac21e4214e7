// The totals of many rounds.
#pragma once

#include <cstdint>
#include <vector>

namespace tapet::craps {

struct Interval {
  double low = 0;
  double high = 1;
};

struct Tally {
  std::int64_t rounds = 0;
  std::int64_t wins = 0;
  /// How many rounds took one roll, two, and so on up to the longest.
  std::vector<std::int64_t> lengths;

  Tally& operator+=(const Tally& other);
  bool operator==(const Tally&) const = default;

  [[nodiscard]] std::int64_t rolls() const;
  /// The lengths in the groups of `Odds::lengths`.
  [[nodiscard]] std::vector<std::int64_t> groupedLengths() const;

  // These need at least one round.
  [[nodiscard]] double perRound(std::int64_t count) const {
    return static_cast<double>(count) / static_cast<double>(rounds);
  }
  /// Wilson's 95% interval for the chance to win, which is sound even after a few rounds.
  [[nodiscard]] Interval interval() const;
};

/// Where 95% of the win rates of so many rounds fall, by the normal approximation.
[[nodiscard]] Interval usualRates(double rounds);

}  // namespace tapet::craps
