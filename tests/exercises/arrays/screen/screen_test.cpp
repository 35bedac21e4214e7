#include <gtest/gtest.h>

#include "ui/page.hpp"

namespace tapet::ui::testing {
namespace {

using enum Action::Kind;

TEST(ArraysScreen, OpensWithTheSixListingsOfData15) {
  Page page({});
  EXPECT_EQ(page.label("cells-0"), "18 # 51 # 7 # 25 # 94 # 41 # 50 # 26 # 73 # 32");
  EXPECT_EQ(page.label("cells-5"), "18 # 94 # 50 # 26 # 32 # 73 # 41 # 25 # 7 # 51");
  EXPECT_EQ(page.find("cells-6"), nullptr);
  page.press("copy-1");
  EXPECT_EQ(page.host.clipboard, "Threshold 25\n5 # 45 # 5 # 5 # 45 # 45 # 45 # 45 # 45 # 45\n");
}

TEST(ArraysScreen, ATappedCellIsExplainedInEveryListing) {
  Page page({});
  page.send({.id = "cells-4", .kind = Tap, .point = {5, 5}});
  EXPECT_TRUE(page.shows("Position 9"));
  EXPECT_TRUE(page.shows("32 is below the mean, 41.7, so it becomes the minimum, 7."));
  EXPECT_TRUE(page.shows("32 is even, and goes to position 4."));
}

TEST(ArraysScreen, TakesTheUsersNumbersAndThreshold) {
  Page page({});
  page.press("own-numbers");
  page.type("numbers", "1 6 3\n4 2 x");
  page.press("use");
  EXPECT_EQ(page.label("numbers-error"), "Line 2, column 5: “x” is not a number.");
  page.type("numbers", "1 6 3 4 2 5");
  page.press("use");
  page.type("at", "3,5");
  page.type("high", "11");
  EXPECT_EQ(page.label("cells-6"), "0 # 11 # 0 # 11 # 0 # 11");
  page.type("high", "1x");
  EXPECT_EQ(page.label("high-error"), "“1x” is not a number.");
  EXPECT_EQ(page.label("cells-6"), "0 # 11 # 0 # 11 # 0 # 11");
}

TEST(ArraysScreen, ALongListCostsNoMoreToDrawAtItsFarEnd) {
  Page page({});
  std::string numbers;
  for (int i = 0; i < 50'000; ++i) {
    numbers += std::to_string(i % 100) + ' ';
  }
  page.drop("long", numbers);
  const int vertices = ImGui::GetDrawData()->TotalVtxCount;
  page.choose("position", 49'999);
  EXPECT_TRUE(page.label("cells-0").ends_with("# 98 # 99"));
  EXPECT_LT(ImGui::GetDrawData()->TotalVtxCount, 2 * vertices);
  EXPECT_LT(vertices, 30'000);
}

TEST(ArraysScreen, AsksWhichColumnAndLetsItBeChanged) {
  Page page({{"screen", "rats"}});
  std::string table = "alumne;nom;nota\n";
  for (int row = 0; row < 5000; ++row) {
    table += std::to_string(row) + ";Anna;7,5\n";
  }
  page.drop("notes.csv", table);
  EXPECT_EQ(page.find("column-1"), nullptr);
  page.press("column-2");
  EXPECT_TRUE(page.shows("Values: 5000") && page.shows("Maximum: 7.5"));
  page.choose("column", 0);
  EXPECT_TRUE(page.shows("Maximum: 4999"));
}

TEST(ArraysScreen, OffersTheOtherReadingAndTheWayBack) {
  Page page({});
  EXPECT_EQ(page.find("reading"), nullptr);
  page.press("own-numbers");
  page.type("numbers", "1,5 2,5");
  page.press("use");
  page.press("reading");
  EXPECT_EQ(page.label("cells-0"), "1 # 5 # 2 # 5");
  page.press("reading");
  EXPECT_EQ(page.label("cells-0"), "1.5 # 2.5");
}

}  // namespace
}  // namespace tapet::ui::testing
