#include <gtest/gtest.h>

#include "exercises/arrays/report/data_file.hpp"
#include "exercises/rats/report/data_file.hpp"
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

TEST(Files, ABadOneIsExplainedAndLeavesTheScreenAsItWas) {
  Page page({});
  const std::string before = page.label("cells-0");
  page.drop("typo.txt", "12 47 3 8B 25");
  EXPECT_EQ(page.label("notice"), "typo.txt, line 1, column 9: “8B” is not a number.");
  EXPECT_EQ(page.label("cells-0"), before);
  page.choose("data", 0);
  EXPECT_EQ(page.find("notice"), nullptr);
  EXPECT_EQ(page.host.address["filename"], "data10");
}

TEST(Files, ALargeOneCanBeCancelledAndOnePastTheLimitIsRefused) {
  Page page({});
  const Ticket ticket = page.app.inbox().beginFile("large");
  EXPECT_TRUE(page.app.loader().feed(ticket, "1 2 3 ", 5 << 20));
  page.settle();
  page.press("cancel");
  EXPECT_FALSE(page.app.loader().feed(ticket, "4", 5 << 20));
  EXPECT_FALSE(page.app.loader().feed(page.app.inbox().beginFile("huge"), "1", (256 << 20) + 1));
  page.settle();
  EXPECT_EQ(page.label("notice"), "huge: The file is larger than the limit of 256 MiB.");
}

TEST(Address, TheFilesContentChoosesTheScreen) {
  EXPECT_EQ(Page({{"filename", "data10"}}).label("cells-0"), "10 # 60 # 30 # 40 # 20 # 55");
  EXPECT_TRUE(Page({{"filename", "celler"}}).shows("32 of 34 cheeses eaten"));
  EXPECT_TRUE(Page({{"filename", "celler.json"}, {"screen", "craps"}}).shows("First roll"));
}

TEST(Address, AFileNameReachesOnlyTheDataFolder) {
  for (const char* name : {"../translations/en.json", "..", "a\\b", "%2e%2e", "http://x", ""}) {
    Page page({{"filename", name}});
    EXPECT_TRUE(page.label("notice").contains("must be the plain name of a file")) << name;
    EXPECT_NE(page.find("cells-0"), nullptr);
  }
}

TEST(Address, BadParametersGetANoticeAndAWorkingPage) {
  Page page({{"screen", "poker"}, {"lang", "fr"}, {"seed", "-1"}, {"dice", "7"}, {"deck", "0"}, {"filename", "lost"}});
  for (const char* subject : {"?screen: ", "?lang: ", "?seed: ", "?dice: ", "?deck: ", "lost: There is no such file"}) {
    EXPECT_TRUE(page.label("notice").contains(subject)) << subject;
  }
  EXPECT_NE(page.find("cells-0"), nullptr);
}

TEST(RatsScreen, StepsScrubsAndPlays) {
  Page page({{"screen", "rats"}});
  EXPECT_TRUE(page.shows("3 of 4 cheeses eaten"));
  EXPECT_TRUE(page.shows("3. Cat 10 catches Rata3 at (2, 1)"));
  page.choose("scrub", 3);
  EXPECT_EQ(page.label("status"), "Move 3 of 6. Eaten: 2 · Caught: 1");
  page.press("back");
  EXPECT_EQ(page.label("status"), "Move 2 of 6. Eaten: 2 · Caught: 0");
  page.press("primary");
  EXPECT_EQ(page.label("status"), "Move 6 of 6. Eaten: 3 · Caught: 1");
}

TEST(RatsScreen, BothReadingsAreOptions) {
  Page page({{"screen", "rats"}});
  page.press("reach");
  EXPECT_TRUE(page.shows("3 of 3 rats caught"));
  page.drop("far.json", R"({"objecte":"rata","posicio":{"x":-1000000000,"y":1000000000},"previsioMoviments":[">"]}
                           {"objecte":"formatge","posicio":{"x":-1000000000,"y":1000000000}}
                           {"objecte":"gat","posicio":{"x":1000000000,"y":-1000000000}})");
  EXPECT_TRUE(page.shows("1 of 1 cheese eaten"));
  EXPECT_TRUE(page.shows("The starting cell matters here"));
  page.press("start-cell");
  EXPECT_TRUE(page.shows("0 of 1 cheese eaten"));
}

TEST(RatsScreen, ShowsTheExportCommandAndNeverAPastedPassword) {
  Page page({{"screen", "rats"}});
  page.drop("", "mongodb://anna:s3cret@localhost");
  EXPECT_TRUE(page.shows("A browser cannot reach MongoDB"));
  EXPECT_FALSE(page.shows("s3cret"));
  page.press("from-mongodb");
  page.press("copy-command");
  EXPECT_TRUE(page.host.clipboard.starts_with("mongoexport --db=fabrica --collection=rates"));
  EXPECT_TRUE(page.shows(page.host.clipboard));
}

TEST(RatsScreen, ALargeFactoryIsADensityMapUntilItIsZoomedInto) {
  Page page({});
  std::string file;
  rats::writeFactory({.rats = 1500, .cheeses = 1500}, 1, [&](std::string_view text) { file += text; });
  page.drop("large.json", file);
  EXPECT_TRUE(page.shows("A square is 2 × 2 cells"));
  page.send({.id = "floor", .kind = Zoom, .number = 8, .point = {400, 300}});
  EXPECT_FALSE(page.shows("Density map"));
}

TEST(Playback, FindsEveryRatAtAnyMomentInAnyOrder) {
  Random random(4);
  rats::Rat rat{.start = {-rats::farthestCoordinate, 5}};
  std::vector cells{rat.start};
  for (int i = 0; i < 96; ++i) {
    rat.moves.push_back(rats::allMoves.at(random.below(4)));
    cells.push_back(step(cells.back(), rat.moves.back()));
  }
  using enum rats::Move;
  const auto factory = std::make_shared<const rats::Factory>(
      rats::Factory{.rats = {rat, {.start = {5, 5}, .moves = {Up, Right, Right, Down}}}, .cats = {{.cell = {7, 4}}}});
  Playback playback(factory, rats::simulate(factory, {}));
  ASSERT_TRUE(playback.prepare(allTheWork));
  for (std::size_t tick = cells.size(); tick-- > 0;) {
    playback.seek(static_cast<double>(tick));
    ASSERT_EQ(playback.cellOf(0), cells[tick]) << tick;
    ASSERT_EQ(playback.isCaught(1), tick >= 3);
  }
  const auto spotAt = [&](double moment) {
    playback.seek(moment);
    return std::pair(playback.spotOf(1).x, playback.spotOf(1).y);
  };
  EXPECT_EQ(spotAt(4), std::pair(7.0, 4.0));
  EXPECT_EQ(spotAt(1.5), std::pair(5.5, 4.0));
  EXPECT_EQ(spotAt(0), std::pair(5.0, 5.0));
}

}  // namespace
}  // namespace tapet::ui::testing
