#include "base/report/catalogue.hpp"

#include <gtest/gtest.h>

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
  const auto note = [](int count) { return english()("numbers.note_empty_rows", {{"count", count}, {"line", 7}}); };
  EXPECT_TRUE(note(1).starts_with("One row"));
  EXPECT_TRUE(note(2).starts_with("2 rows"));
}

TEST(Catalogue, UsersTextStaysText) {
  EXPECT_EQ(english()("numbers.not_a_number", {{"text", "{text}\x1B"}}), "“{text}\uFFFD” is not a number.");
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

}  // namespace
}  // namespace tapet
