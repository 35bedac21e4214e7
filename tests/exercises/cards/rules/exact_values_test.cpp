// Plays every possible deal through the real rules, and compares with values worked out beforehand.
#include <algorithm>
#include <array>
#include <numeric>
#include <string>

#include <gtest/gtest.h>

#include "exercises/cards/rules/hand.hpp"

namespace tapet::cards {
namespace {

using Values = std::vector<int>;

std::string fraction(std::int64_t above, std::int64_t below) {
  const std::int64_t common = std::gcd(above, below);
  return std::to_string(above / common) + '/' + std::to_string(below / common);
}

/// Sums `worth` over every way of drawing `count` more cards. Orders of the same values count once,
/// with their weight.
template <typename Worth>
std::int64_t overDraws(Values& seen, int count, const Worth& worth, int lowest = 1, std::int64_t ways = 1,
                       int drawn = 0) {
  if (drawn == count) {
    return ways * worth();
  }
  std::int64_t total = 0;
  for (int value = lowest; value <= highestValue; ++value) {
    const auto left = suitCount - std::ranges::count(seen, value);
    const auto alike = 1 + std::count(seen.end() - drawn, seen.end(), value);
    if (left > 0) {
      seen.push_back(value);
      total += overDraws(seen, count, worth, value, ways * left * (drawn + 1) / alike, drawn + 1);
      seen.pop_back();
    }
  }
  return total;
}

/// The net of raising by 1 and doubling, times the 43 possible last cards.
std::int64_t worthOfDoubling(Values& seen, bool cheapFold) {
  return overDraws(seen, 1, [&] {
    const Deal deal{.player = {{{seen[0]}, {seen[1]}, {seen[2]}}}, .dealer = {{{seen[3]}, {seen[4]}, {seen[5]}}}};
    return play(play(Hand(deal, {100, cheapFold}), Raise{1}).value(), Double{}).value().view().outcome.net;
  });
}

constexpr std::int64_t dealerDraws = std::int64_t{45} * 44 * 43;

std::int64_t worthOfRaising(Values& seen, bool cheapFold) {
  return overDraws(seen, 2, [&] { return std::max<std::int64_t>(worthOfDoubling(seen, cheapFold), -86); });
}

std::string worthOfAHand(bool cheapFold) {
  Values seen;
  return fraction(overDraws(seen, 3, [&] { return std::max(worthOfRaising(seen, cheapFold), -dealerDraws); }),
                  dealerDraws * 48 * 47 * 46);
}

TEST(ExactValues, OfDoubling) {
  Values seen{7, 6, 5, 9, 4};
  EXPECT_EQ(fraction(worthOfDoubling(seen, false), 43), "-40/43");
}

TEST(ExactValues, OfRaising) {
  Values strong{12, 11, 3};
  EXPECT_EQ(fraction(worthOfRaising(strong, false), dealerDraws), "7232/2365");
  Values weak{7, 6, 5};
  EXPECT_EQ(fraction(worthOfRaising(weak, false), dealerDraws), "-4786/21285");
}

TEST(ExactValues, OfAHand) {
  EXPECT_EQ(worthOfAHand(false), "68651197/92036340");
}

TEST(ExactValues, OfAHandWithACheapFold) {
  EXPECT_EQ(worthOfAHand(true), "16003637/92036340");
}

}  // namespace
}  // namespace tapet::cards
