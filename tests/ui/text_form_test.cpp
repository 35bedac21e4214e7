#include <gtest/gtest.h>

#include "saved/link.hpp"

namespace tapet::saved {
namespace {

constexpr std::string_view game =
    R"({"tapet":1,"cards":{"cheap_fold":false,"coach":true,"fresh_deck":false,"game":{"balance":100,)"
    R"("deck":"7,6,5,9,4,2","moves":"r4 d n f","name":"Núria"},"seed":7,"typed":["Núria","100","","4"]}})";
constexpr std::string_view plague =
    R"({"tapet":1,"rats":{"adjacent":true,"editing":false,"edits":[[["remove","gat",0],["add","formatge",1,[4,4]]]],)"
    R"("factory":{"formatge":[[2,0]],"gat":[[1,1,"9","",2]],"rata":[[0,0,"1","Rata1",1,">>v"]]},)"
    R"("ignore_start":false,"name":"rates.json","tick":2}})";
constexpr std::string_view list = R"({"tapet":1,"arrays":{"listing":3,"name":"","position":1,"show_threshold":true,)"
                                  R"("step":5,"threshold":"2.5 0 1","values":"123456789012345678.000000001 -2"}})";
constexpr std::string_view dice = R"({"tapet":1,"craps":{"dice":"4,5","flat":true,"moves":"r e s6,6 r","next_seed":3,)"
                                  R"("rounds":1000,"seed":9007199254740991,"simulated":{"rounds":100,"seed":2}}})";

std::string with(std::string_view text, std::string_view old, std::string_view replacement) {
  return std::string(text).replace(text.find(old), old.size(), replacement);
}

std::string linkTo(std::string_view text) {
  return linkOf(readState(text).value()).value();
}

TEST(SavedState, ComesBackFromItsTextAndItsLink) {
  for (const std::string_view text : {game, plague, list, dice}) {
    EXPECT_EQ(textOf(readState(text).value()), text);
    EXPECT_EQ(textOf(readLink(linkTo(text)).value()), text);
    EXPECT_TRUE(looksLikeState(text));
  }
  EXPECT_EQ(gameOf(std::get<Cards>(readState(game).value())).value().balance, 109);
  EXPECT_TRUE(looksLikeState("{\r\n  \"rats\": {\r\n    \"adjacent\": true"));
  EXPECT_FALSE(looksLikeState(R"({"objecte":"tapet"})"));
}

TEST(SavedState, RefusesWhatNoPageCouldHaveSaved) {
  for (const std::string& text : {with(game, "r4 d", "r400 d"),
                                  with(game, "r4 d", "d r4"),
                                  with(game, "7,6,5,9,4", "7,7,7,7,7"),
                                  with(game, ":100", ":0"),
                                  with(game, ":100", ":1e2"),
                                  with(game, "true", "1"),
                                  with(game, "n f", "n  f"),
                                  with(plague, "gat\",0", "gat\",1"),
                                  with(plague, "formatge\",1", "formatge\",2"),
                                  with(plague, "remove", "eat"),
                                  with(plague, "[2,0]", "[2,1000000001]"),
                                  with(plague, ">>v", ">>x"),
                                  with(list, "-2", "two"),
                                  with(list, "\"listing\":3", "\"listing\":7"),
                                  with(list, "2.5 0 1", "2.5 0"),
                                  with(dice, "4,5", "4,7"),
                                  with(dice, "991", "992"),
                                  with(dice, ":100,", ":100000001,"),
                                  with(dice, ":1,", ":0,"),
                                  std::string("[]"),
                                  std::string(100'000, '[')}) {
    EXPECT_EQ(readState(text).error_or(Fault::Newer), Fault::Damaged) << text.substr(0, 300);
  }
}

TEST(SavedState, KnowsANewerReleaseAndPassesOverUnknownKeys) {
  EXPECT_EQ(readState(R"({"tapet":2,"chess":{}})").error_or(Fault::Damaged), Fault::Newer);
  EXPECT_EQ(readLink("2.anything").error_or(Fault::Damaged), Fault::Newer);
  EXPECT_EQ(textOf(readState(with(dice, "\"flat\"", "\"later\":[1],\"flat\"")).value()), dice);
}

TEST(SavedState, ALinkThatIsCutOrMistypedNeverOpensOtherData) {
  const std::string link = linkTo(plague);
  for (std::size_t i = 0; i < link.size(); ++i) {
    EXPECT_FALSE(readLink(link.substr(0, i))) << i;
    std::string mistyped = link;
    mistyped[i] = link[i] == 'x' ? 'y' : 'x';
    // The last letter of base64 has spare bits.
    const auto state = readLink(mistyped);
    EXPECT_TRUE(!state || textOf(*state) == plague) << i;
  }
}

TEST(SavedState, ALinkOutlivesAMailProgram) {
  const std::string link = linkTo(game);
  for (const std::string& mailed :
       {link + ").", link.substr(0, 70) + "%0D%0A" + link.substr(70), link.substr(0, 70) + "\n " + link.substr(70)}) {
    EXPECT_EQ(textOf(readLink(mailed).value()), game);
  }
}

TEST(SavedState, SharingMakesTheEditsAndDropsWhatOnlyThisBrowserHas) {
  Rats kept = std::get<Rats>(readState(plague).value());
  kept.file.key = "1-2";
  EXPECT_FALSE(textOf(kept).contains("Rata1"));
  const auto shared = std::get<Rats>(readState(textOf(forSharing(kept))).value());
  EXPECT_TRUE(shared.edits.empty() && shared.factory->cats.empty() && shared.file.name.empty());
  EXPECT_EQ(shared.factory->cheeses, (std::vector<rats::Cell>{{2, 0}, {4, 4}}));
}

}  // namespace
}  // namespace tapet::saved
