#include <gtest/gtest.h>

#include "saved_again.hpp"

namespace tapet::ui::testing {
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

std::string linkOf(std::string_view text) {
  return linkTo(text).value();
}

TEST(SavedState, ComesBackFromItsTextAndItsLink) {
  for (const std::string_view text : {game, plague, list, dice}) {
    EXPECT_EQ(savedAgain(text), text);
    EXPECT_EQ(textOfLink(linkOf(text)), text);
  }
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
    EXPECT_EQ(savedAgain(text).error_or(Unreadable::Newer), Unreadable::Damaged) << text.substr(0, 300);
  }
}

TEST(SavedState, KnowsANewerReleaseAndPassesOverUnknownKeys) {
  EXPECT_EQ(savedAgain(R"({"tapet":2,"chess":{}})").error_or(Unreadable::Damaged), Unreadable::Newer);
  EXPECT_EQ(textOfLink("2.anything").error_or(Unreadable::Damaged), Unreadable::Newer);
  EXPECT_EQ(savedAgain(with(dice, "\"flat\"", "\"later\":[1],\"flat\"")), dice);
}

TEST(SavedState, ALinkThatIsCutOrMistypedNeverOpensOtherData) {
  const std::string link = linkOf(plague);
  for (std::size_t i = 0; i < link.size(); ++i) {
    EXPECT_FALSE(textOfLink(link.substr(0, i))) << i;
    std::string mistyped = link;
    mistyped[i] = link[i] == 'x' ? 'y' : 'x';
    // The last letter of base64 has spare bits.
    const auto state = textOfLink(mistyped);
    EXPECT_TRUE(!state || *state == plague) << i;
  }
}

TEST(SavedState, ALinkOutlivesAMailProgram) {
  const std::string link = linkOf(game);
  for (const std::string& mailed :
       {link + ").", link.substr(0, 70) + "%0D%0A" + link.substr(70), link.substr(0, 70) + "\n " + link.substr(70)}) {
    EXPECT_EQ(textOfLink(mailed), game);
  }
}

TEST(SavedState, SharingMakesTheEditsAndDropsWhatOnlyThisBrowserHas) {
  const std::string kept = with(plague, R"("name")", R"("key":"1-2","name")");
  EXPECT_FALSE(savedAgain(kept).value().contains("Rata1"));
  EXPECT_EQ(savedAgain(kept, Saving::ToShare),
            R"({"tapet":1,"rats":{"adjacent":true,"editing":false,"factory":{"formatge":[[2,0],[4,4]],"gat":[],)"
            R"("rata":[[0,0,"1","Rata1",1,">>v"]]},"ignore_start":false,"name":"","tick":2}})");
}

}  // namespace
}  // namespace tapet::ui::testing
