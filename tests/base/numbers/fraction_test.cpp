#include "base/numbers/fraction.hpp"

#include <stdexcept>

#include <gtest/gtest.h>

namespace tapet {
namespace {

TEST(Fraction, IsWrittenInLowestTerms) {
  EXPECT_EQ(Fraction(6, -4).toString(), "-3/2");
  EXPECT_EQ(Fraction(-8, 4).toString(), "-2");
  EXPECT_EQ(Fraction(0, -5).toString(), "0");
  EXPECT_EQ(Fraction(Int128{1} << 100, 3).toString(), "1267650600228229401496703205376/3");
}

TEST(Fraction, DoesArithmeticExactly) {
  EXPECT_EQ(Fraction(1, 6) + Fraction(1, 10), Fraction(4, 15));
  EXPECT_EQ(1 - Fraction(1, 3), Fraction(2, 3));
  EXPECT_EQ(Fraction(2, 3) * Fraction(-9, 4), Fraction(-3, 2));
  EXPECT_EQ(Fraction(2, 3) / -4, Fraction(-1, 6));
  const Int128 large = Int128{1} << 60;
  EXPECT_LT(Fraction(large - 1, large), Fraction(large, large + 1));
}

TEST(Fraction, ThrowsRatherThanGoWrong) {
  const Fraction large(Int128{1} << 126, 1);
  EXPECT_THROW(std::ignore = large * 2, std::overflow_error);
  EXPECT_THROW(std::ignore = large + large, std::overflow_error);
  EXPECT_THROW(std::ignore = large / 0, std::domain_error);
}

}  // namespace
}  // namespace tapet
