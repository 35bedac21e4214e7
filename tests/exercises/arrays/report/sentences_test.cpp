#include "exercises/arrays/report/sentences.hpp"

#include <gtest/gtest.h>

namespace tapet::arrays {
namespace {

TEST(ArraysReport, AMeanThatDoesNotEndIsMarked) {
  const Catalogue& english = Catalogue::in(Language::English);
  EXPECT_EQ(meanText(english, Listings({Decimal(1), Decimal(2)})), "1.5");
  EXPECT_EQ(meanText(english, Listings({Decimal(1), Decimal(2), Decimal(2)})), "≈1.667");
}

}  // namespace
}  // namespace tapet::arrays
