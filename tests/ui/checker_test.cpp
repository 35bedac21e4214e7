#include <filesystem>

#include <gtest/gtest.h>

#include "ui/page.hpp"

namespace tapet::ui::testing {
namespace {

Page::File sample(const std::string& name, const std::string& folder = "outputs") {
  return {name, readFile("tests/files/" + folder + '/' + name)};
}

TEST(Checker, ADroppedOutputFindsItsExercise) {
  Page page({{"screen", "cards"}});
  page.drop({sample("craps-seven-wins.html")});
  EXPECT_EQ(page.host.address["screen"], "craps");
  EXPECT_EQ(page.label("verdict"), "Wrong");
  EXPECT_TRUE(page.shows("A 7 wins in the series"));
  page.drop({sample("craps-copied.txt")});
  EXPECT_TRUE(page.shows("Copying only the text loses the pictures"));
}

TEST(Checker, OffersThePrintedInputAndThenMarksAgain) {
  Page page({});
  page.drop({sample("arrays-strict.html")});
  EXPECT_EQ(page.label("verdict"), "Unreadable");
  page.press("use-printed");
  EXPECT_EQ(page.label("verdict"), "Wrong");
  EXPECT_TRUE(page.shows("Position 4: found 45; expected 5."));
  EXPECT_TRUE(page.label("cells-0").starts_with("12 # 47"));
}

TEST(Checker, TakesTheRatsTotalsTypedOrInASentence) {
  Page page({{"screen", "rats"}});
  page.press("check");
  page.type("eaten", "3");
  page.press("check-go");
  EXPECT_NE(page.find("caught-error"), nullptr);
  page.type("caught", "1");
  page.press("check-go");
  EXPECT_EQ(page.label("verdict"), "Right");
  page.type("output", "Han caigut 3 rates i s'han menjat 9 formatges");
  page.press("check-go");
  EXPECT_EQ(page.label("verdict"), "Wrong");
}

TEST(Checker, MarksAClassThatComesWithItsData) {
  Page page({{"screen", "craps"}, {"lang", "ca"}});
  page.drop({{"=broken", "\x1F\x8B\x08"},
             sample("arrays-right.html"),
             sample("arrays-strict.html"),
             sample("data-php", "arrays/same"),
             {"a.php", "<?php function threshold($a) { sort($a); }"}});
  EXPECT_TRUE(page.shows("1 de 4 bé"));
  page.press("save-csv");
  EXPECT_TRUE(page.host.saved["arrays.csv"].starts_with("\uFEFFpath;verdict;mistake;input;"));
  EXPECT_TRUE(page.host.saved["arrays.csv"].contains("\r\n'=broken;unreadable;"));
  page.press("mark-3");
  EXPECT_TRUE(page.shows("La línia 1 crida sort"));
  page.press("check-back");
  EXPECT_TRUE(page.label("mark-2").contains("El llindar mateix"));
}

TEST(Checker, AProgramWithItsOutputIsOneSubmissionAndAPlainListIsItsData) {
  Page page({});
  page.drop({sample("arrays-right.html"), {"a.php", readFile("tests/programs/arrays.php")}});
  page.drop({sample("row.csv", "arrays/same")});
  EXPECT_EQ(page.label("verdict"), "Right");
  EXPECT_TRUE(page.shows("The source has all the functions"));
}

TEST(Checker, LeavesEveryFormOfDataToItsScreen) {
  Page page({});
  for (const std::string folder : {"arrays/same", "rats/same"}) {
    for (const auto& entry : std::filesystem::directory_iterator("tests/files/" + folder)) {
      page.drop({sample(entry.path().filename(), folder)});
      EXPECT_TRUE(page.find("sheet") == nullptr && page.find("notice") == nullptr) << entry.path();
    }
  }
}

}  // namespace
}  // namespace tapet::ui::testing
