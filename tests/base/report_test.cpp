#include <gtest/gtest.h>

#include "base/report/catalogue.hpp"
#include "exercises/arrays/report/sentences.hpp"
#include "exercises/cards/report/sentences.hpp"

namespace tapet {
namespace {

const Catalogue& english() {
  return Catalogue::in(Language::English);
}
const Catalogue& catalan() {
  return Catalogue::in(Language::Catalan);
}

TEST(Catalogue, WritesNumbersAsEachLanguageDoes) {
  EXPECT_EQ(english().number(-1234567), "-1,234,567");
  EXPECT_EQ(catalan().number(123456), "123.456");
  EXPECT_EQ(catalan().number(1234), "1234");
  EXPECT_EQ(catalan().number(Decimal::parse("39.9").value()), "39,9");
  EXPECT_EQ(english().change(8), "+8");
}

TEST(Catalogue, ChoosesThePlural) {
  EXPECT_TRUE(english()("arrays.note_equal_to_mean", {{"count", 1}}).starts_with("One value equals"));
  EXPECT_TRUE(english()("arrays.note_equal_to_mean", {{"count", 2}}).starts_with("2 values equal"));
}

TEST(Catalogue, UsersTextStaysText) {
  EXPECT_EQ(english()("rats.cat", {{"id", "{id}\x1B"}}), "Cat {id}\uFFFD");
}

TEST(Catalogue, AnErrorNamesItsPlace) {
  const Error error = failure("numbers.not_a_number", {{"text", "8B"}}, {.line = 12345, .column = 9}).error();
  EXPECT_EQ(catalan().explain(error, "a.txt"), "a.txt, línia 12345, columna 9: «8B» no és un nombre.");
}

TEST(Catalogue, UnderstandsLocales) {
  EXPECT_EQ(languageOf("ca_ES.UTF-8@valencia"), Language::Catalan);
  EXPECT_EQ(languageOf("es-MX"), Language::Spanish);
  EXPECT_EQ(languageOf("est"), std::nullopt);
}

TEST(ArraysReport, AMeanThatDoesNotEndIsMarked) {
  EXPECT_EQ(meanText(english(), arrays::Listings({Decimal(1), Decimal(2)})), "1.5");
  EXPECT_EQ(meanText(english(), arrays::Listings({Decimal(1), Decimal(2), Decimal(2)})), "≈1.667");
}

TEST(CardsReport, ACheapFoldShowsBothCosts) {
  const cards::DealerDecision decision{.folds = true, .costOfFolding = 2, .costOfGoingOnTimesUnseen = 88};
  EXPECT_EQ(explain(english(), decision, true),
            "The dealer folds: that costs 2, and going on would cost 2.05 on average.");
}

}  // namespace
}  // namespace tapet
