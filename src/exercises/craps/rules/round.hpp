// A round of craps.
//
// On the first roll, 7 or 11 wins and 2, 3 or 12 loses. Any other sum becomes the point, and the
// dice are rolled until it comes again, which wins, or a 7 comes, which loses.
//
// The exercise names five parts. firstShot, longPlay and win are here; writeLongPlay and putDices
// show things, so each front end has its own.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "base/numbers/random.hpp"

namespace tapet::craps {

inline constexpr int sides = 6;
/// How many ways two dice can fall.
inline constexpr int rollCount = sides * sides;

/// Gives the staged faces first, and then the seed's.
class Dice {
 public:
  explicit Dice(Seed seed, std::vector<int> staged = {}) : random_(seed), staged_(std::move(staged)) {}

  int roll();
  [[nodiscard]] std::size_t stagedLeft() const { return staged_.size() - stagedUsed_; }

 private:
  Random random_;
  std::vector<int> staged_;
  std::size_t stagedUsed_ = 0;
};

struct Roll {
  int first = 1;
  int second = 1;

  /// `number` is from 0 to 35.
  [[nodiscard]] static constexpr Roll numbered(int number) {
    return {.first = 1 + number / sides, .second = 1 + number % sides};
  }
  [[nodiscard]] constexpr std::size_t number() const {
    return static_cast<std::size_t>((first - 1) * sides + second - 1);
  }
  [[nodiscard]] constexpr int sum() const { return first + second; }
};

/// The exercise's flat table: roll n has its dice at 2n and 2n + 1.
struct Series {
  std::vector<int> dice;

  [[nodiscard]] std::size_t rolls() const { return dice.size() / 2; }
  [[nodiscard]] Roll roll(std::size_t n) const { return {.first = dice[2 * n], .second = dice[2 * n + 1]}; }
};

/// What wins, and what loses, on the first roll.
[[nodiscard]] constexpr bool isNatural(int sum) {
  return sum == 7 || sum == 11;
}
[[nodiscard]] constexpr bool isCraps(int sum) {
  return sum == 2 || sum == 3 || sum == 12;
}

/// What loses a series.
inline constexpr int sevenOut = 7;

enum class Reason : std::uint8_t { Natural, Craps, Point, SevenOut };

struct Round {
  Roll firstRoll;
  std::optional<int> point;
  Series series;
  Reason reason = Reason::Natural;

  [[nodiscard]] bool won() const { return reason == Reason::Natural || reason == Reason::Point; }
  [[nodiscard]] std::size_t rolls() const { return 1 + series.rolls(); }
};

[[nodiscard]] Roll firstShot(Dice& dice);
/// Rolls until the point or a 7 comes.
[[nodiscard]] Series longPlay(Dice& dice, int point);
/// Whether a finished series made the point.
[[nodiscard]] bool win(const Series& series, int point);

[[nodiscard]] Round playRound(Dice& dice);

}  // namespace tapet::craps
