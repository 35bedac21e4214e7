#include "exercises/arrays/rules/listings.hpp"

#include <sstream>
#include <string>

#include <gtest/gtest.h>

#include "base/numbers/random.hpp"

namespace tapet::arrays {
namespace {

Decimal number(const std::string& text) {
  return Decimal::parse(text).value();
}

Listings listOf(const std::string& text) {
  std::vector<Decimal> values;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    values.push_back(number(word));
  }
  return Listings(values);
}

std::string result(const std::string& input, const Operation& operation) {
  const Listings listings = listOf(input);
  std::string text;
  for (std::size_t i = 0; i < listings.size(); ++i) {
    text += (i == 0 ? "" : " ") + listings.at(operation, i).value.toString();
  }
  return text;
}

TEST(Listings, GiveTheExercisesExamples) {
  const std::string input = "1 6 3 4 2 5";
  EXPECT_EQ(result(input, Threshold{.at = number("3.5"), .low = Decimal(0), .high = Decimal(11)}), "0 11 0 11 0 11");
  EXPECT_EQ(result(input, MeanThreshold{}), "1 6 1 6 1 6");
  EXPECT_EQ(result(input, Reverse{}), "5 2 4 3 6 1");
  EXPECT_EQ(result(input, EvenOdd{}), "6 4 2 5 3 1");
}

TEST(Listings, AValueAtTheThresholdIsLow) {
  EXPECT_EQ(result("25 26 50 51", sixListings[1]), "5 45 45 45");
  EXPECT_EQ(result("25 26 50 51", sixListings[2]), "25 25 25 200");
}

TEST(Listings, AValueEqualToTheMeanBecomesTheMaximum) {
  EXPECT_EQ(result("0.1 0.2 0.3", MeanThreshold{}), "0.1 0.3 0.3");
  EXPECT_EQ(listOf("0.1 0.2 0.3").countEqualToMean(), 1U);
  EXPECT_EQ(result("-4", MeanThreshold{}), "-4");
}

TEST(Listings, TheMeanIsExactAtTheLimits) {
  const std::string top = "999999999999999999.99999999";
  EXPECT_EQ(result(top + "9 " + top + "8 " + top + "8", MeanThreshold{}), top + "9 " + top + "8 " + top + "8");
  EXPECT_EQ(listOf("-1 -1 0").roundedMean(2), number("-0.67"));
}

TEST(Listings, ParityIsThatOfTheIntegerPart) {
  EXPECT_EQ(result("-3 2.9 -0.5 1.5 -4", EvenOdd{}), "2.9 -0.5 -4 1.5 -3");
}

TEST(Listings, EveryValueCanBeFollowedToItsPlace) {
  Random random(3);
  for (int trial = 0; trial < 50; ++trial) {
    std::vector<Decimal> values(1 + random.below(30));
    for (Decimal& value : values) {
      value = Decimal(std::int64_t{random.below(21)} - 10);
    }
    const Listings listings(values);
    for (const Operation& operation : sixListings) {
      for (std::size_t source = 0; source < values.size(); ++source) {
        ASSERT_EQ(listings.at(operation, listings.destination(operation, source)).source, source);
      }
    }
  }
}

}  // namespace
}  // namespace tapet::arrays
