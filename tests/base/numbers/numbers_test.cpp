#include <algorithm>
#include <array>
#include <numeric>

#include <gtest/gtest.h>

#include "base/numbers/decimal.hpp"
#include "base/numbers/random.hpp"
#include "base/numbers/whole_numbers.hpp"

namespace tapet {
namespace {

TEST(Decimal, KeepsEveryDigit) {
  for (const char* text : {"0", "-7", "0.1", "-0.000000001", "999999999999999999.999999999", "100.05"}) {
    EXPECT_EQ(Decimal::parse(text).value().toString(), text);
  }
}

TEST(Decimal, ReadsOtherSpellings) {
  for (const char* text : {"+12.50", "012.5", "1.25e1", "125E-1", "12.500000000000000", ".125e+2"}) {
    EXPECT_EQ(Decimal::parse(text).value().toString(), "12.5") << text;
  }
  EXPECT_EQ(Decimal::parse("-0").value().toString(), "0");
  EXPECT_EQ(Decimal::parse("0e99999999999999999999").value(), Decimal(0));
}

TEST(Decimal, RefusesRatherThanRounds) {
  for (const char* text : {"", "-", ".", "8B", "1e", "1.2.3", "--1", "1 ", "NaN"}) {
    EXPECT_EQ(Decimal::parse(text), std::unexpected(Decimal::Fault::NotANumber)) << text;
  }
  EXPECT_EQ(Decimal::parse("1000000000000000000"), std::unexpected(Decimal::Fault::TooLarge));
  EXPECT_EQ(Decimal::parse("1e99999999999999999999"), std::unexpected(Decimal::Fault::TooLarge));
  EXPECT_EQ(Decimal::parse("0.0000000001"), std::unexpected(Decimal::Fault::TooPrecise));
}

// The values come from a separate implementation of SplitMix64 and xoshiro256++, in Python.
TEST(Random, IsXoshiro256PlusPlus) {
  Random random(0);
  EXPECT_EQ(random.next(), 0x53175d61490b23dfU);
  EXPECT_EQ(random.next(), 0x61da6f3dc380d507U);
  EXPECT_EQ(random.next(), 0x5c0fdf91ec9a7bfcU);
}

TEST(Random, ARangeThatDividesBadlyIsStillEven) {
  // Without redrawing, multiples of 3 would come half of the time with this bound.
  Random random(1);
  int multiples = 0;
  for (int i = 0; i < 9000; ++i) {
    multiples += random.below(3U << 30) % 3 == 0 ? 1 : 0;
  }
  EXPECT_NEAR(multiples, 3000, 200);
}

TEST(Random, AShuffleSendsAnItemAnywhereAlike) {
  Random random(2);
  std::array<int, 4> landings{};
  for (int i = 0; i < 8000; ++i) {
    std::array items{0, 1, 2, 3};
    random.shuffle(std::span(items));
    ++landings.at(static_cast<std::size_t>(std::ranges::find(items, 0) - items.begin()));
  }
  for (const int count : landings) {
    EXPECT_NEAR(count, 2000, 160);
  }
}

TEST(WholeNumbers, AreReadWithinTheirRange) {
  EXPECT_EQ(parseWhole(" +12 ", 1, 12).value(), 12);
  for (const char* text : {"", "0", "13", "1.0", "1x", "99999999999999999999"}) {
    EXPECT_FALSE(parseWhole(text, 1, 12)) << text;
  }
  EXPECT_TRUE(parseSeed("9007199254740991"));
  EXPECT_FALSE(parseSeed("9007199254740992"));
}

TEST(WholeNumbers, FacesTakeAnyUsualSeparator) {
  EXPECT_EQ(parseFaces("4,5, 2;3 6,", 6).value(), (std::vector{4, 5, 2, 3, 6}));
  EXPECT_FALSE(parseFaces("4,7", 6));
  EXPECT_FALSE(parseFaces(" , ", 6));
}

}  // namespace
}  // namespace tapet
