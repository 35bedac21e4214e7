#include <gtest/gtest.h>

#include "ui/page.hpp"

namespace tapet::ui::testing {
namespace {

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
  Loader& loader = page.app.workspace().loader();
  page.stalled = true;
  page.drop("large", "");
  const Ticket ticket = page.host.fetches.back().first;
  EXPECT_TRUE(loader.feed(ticket, "1 2 3 ", 5 << 20));
  page.settle();
  page.press("cancel");
  EXPECT_FALSE(loader.feed(ticket, "4", 5 << 20));
  page.drop("huge", "");
  EXPECT_FALSE(loader.feed(page.host.fetches.back().first, "1", (256 << 20) + 1));
  page.settle();
  EXPECT_EQ(page.label("notice"), "huge: The file is larger than the limit of 256 MiB.");
}

TEST(Files, ASlowSampleShowsThatItIsLoadingAndGivesWayToTypedNumbers) {
  Page page({});
  page.stalled = true;
  page.choose("data", 0);
  EXPECT_TRUE(page.shows("Loading data10…"));
  page.press("own-numbers");
  page.type("numbers", "1 2 3");
  page.press("use");
  page.stalled = false;
  page.settle();
  EXPECT_EQ(page.label("cells-0"), "1 # 2 # 3");
  EXPECT_FALSE(page.shows("Loading") || page.host.address.contains("filename"));
}

TEST(Files, ASampleThatArrivesDuringTypingLeavesTheBoxAlone) {
  Page page({});
  page.stalled = true;
  page.choose("data", 0);
  page.press("own-numbers");
  page.type("numbers", "1 2");
  page.stalled = false;
  page.settle();
  ASSERT_NE(page.find("numbers"), nullptr);
  EXPECT_EQ(page.find("numbers")->value, "1 2");
}

TEST(Files, ASlowSampleGivesWayToAnEdit) {
  Page page({{"screen", "rats"}});
  page.stalled = true;
  page.choose("data", 1);
  page.press("edit");
  page.press("clear");
  page.stalled = false;
  page.settle();
  EXPECT_TRUE(page.shows("Rats: 0; cats: 0"));
}

TEST(Files, PastedHtmlIsKeptOnlyForItsDice) {
  Page page({});
  const Workspace& workspace = page.app.workspace();
  EXPECT_TRUE(workspace.needsPictures(readFile("tests/files/outputs/craps-right.html")));
  EXPECT_TRUE(workspace.needsPictures(std::string(40'000, ' ') + readFile("tests/files/outputs/craps-right.html")));
  for (const std::string picture : {"logo2024.png", "foto1.jpg", "1.png"}) {
    EXPECT_FALSE(workspace.needsPictures("<img src=\"" + picture + "\"><p>3 5 25 8</p>")) << picture;
  }
}

TEST(Settings, AFileThatTheSiteRefusesHidesTheAnswersAndSaysSo) {
  Page page({{"settings", "403"}});
  EXPECT_TRUE(page.label("notice").starts_with("data/settings.json: The site did not let this file be read"));
  EXPECT_TRUE(page.label("cells-1").starts_with("? # ?"));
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

}  // namespace
}  // namespace tapet::ui::testing
