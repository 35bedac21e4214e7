#include "exercises/arrays/check/examiner.hpp"

#include <gtest/gtest.h>

#include "exercises/arrays/check/mistakes.hpp"
#include "findings.hpp"

namespace tapet::arrays {
namespace {

using testing::verdictOn;
using Six = std::array<std::string, 6>;

/// Its mean is 25.
Examiner examiner() {
  const std::array values{-3, 50, 25, 28};
  return Examiner(std::make_shared<Listings>(std::vector<Decimal>(values.begin(), values.end())));
}

Six right() {
  return {"-3 # 50 # 25 # 28", "5 # 45 # 5 # 45",   "25 # 25 # 25 # 25",
          "-3 # 50 # 50 # 50", "28 # 25 # 50 # -3", "50 # 28 # 25 # -3"};
}

std::string print(const Six& listings,
                  const Six& titles = {"Array entrada\n", "Llindar 25\n", "Llindar 50\n", "Llindar mitjana\n",
                                       "Invertida\n", "Parells - Senars\n"},
                  const std::string& after = "\n") {
  std::string text;
  for (std::size_t i = 0; i < listings.size(); ++i) {
    text += titles.at(i) + listings.at(i) + after;
  }
  return text;
}

std::string with(std::size_t listing, const std::string& values) {
  Six listings = right();
  listings.at(listing) = values;
  return print(listings);
}

TEST(ArraysExaminer, FindsTheListingsHoweverTheyAreLaidOut) {
  const std::vector<Six> styles{
      {"Array de entrada: ", "Umbral 25: ", "Umbral 50: ", "Umbral media: ", "Invertida: ", "Pares - Impares: "},
      {"1. Input\n", "2. threshold(25, 5, 45)\n", "3. threshold(50, 25, 200)\n", "4. meanThreshold\n", "5. Reversed\n",
       "6. Evens - Odds\n"},
      {"<h1>PAC 3</h1><p>ENTRADA</p>", "<p>Llindar: 25</p>", "<p>Llindar: 50</p>",
       "<p>La mitjana és 25</p><p>Llindar mitjana</p>Resultat: ", "Invertida ", "Parells-Senars "},
      {"### Entrada ###\n", "### Llindar 25 ###\n", "Llindar 50 -> 25 / 200\n",
       "Llindar mitjana: 25\nMitjana: 25.0 Min: -3 Max: 50\n", "Invertida\n", "Parells i senars\n"},
      {"A\n", "B\n", "C\n", "D\n", "E\n", "F\n"}};
  for (const Six& titles : styles) {
    for (const char* after : {"\n", " #\r\n\r\n", " ", "<br>2026\n", " #\n2026 - UOC\n"}) {
      EXPECT_EQ(verdictOn(examiner(), print(right(), titles, after)), "right") << print(right(), titles, after);
    }
  }
  EXPECT_EQ(verdictOn(examiner(), with(4, "28.0 # 25,0 #\n50 # −3")), "right");
}

TEST(ArraysExaminer, AcceptsAllThatTheRulesAllow) {
  EXPECT_EQ(verdictOn(examiner(), with(3, "-3 # 50 # -3 # 50")), "right");
  EXPECT_EQ(verdictOn(examiner(), with(5, "28 # 50 # -3 # 25")), "right");
  EXPECT_EQ(verdictOn(examiner(), with(3, "-3 # 50 # 25 # 50")), "wrong");
  EXPECT_EQ(verdictOn(examiner(), with(5, "28 # 28 # -3 # 25")), "wrong");
  EXPECT_EQ(verdictOn(examiner(), with(4, "28 # Array # 50 # -3")), "wrong");
}

TEST(ArraysExaminer, GivesTheFirstWrongPositionBesideTheRightValue) {
  const auto difference = [](std::size_t listing, const std::string& values) {
    const auto found = examineFile(examiner(), with(listing, values)).parts.at(listing).difference.value();
    return std::to_string(found.position.value()) + ' ' + found.found + '/' + found.expected;
  };
  EXPECT_EQ(difference(1, "5 # 45 # 45 # 5"), "2 45/5");
  EXPECT_EQ(difference(5, "28 # 25 # 50 # -3"), "1 25/50");
  EXPECT_EQ(difference(4, "28 # 25 # 50"), "3 /-3");
  EXPECT_EQ(difference(4, "28 # 25 # 50 # -3 # 0"), "4 0/");
}

TEST(ArraysExaminer, AnEmptyItemIsNotRight) {
  for (const char* start : {" # ", "#", "\nWarning: Undefined array key 4 in a.php on line 9\n # "}) {
    EXPECT_EQ(verdictOn(examiner(), with(4, start + right()[4])), "wrong") << start;
  }
  Six listings = right();
  listings[4] = " # " + listings[4];
  EXPECT_EQ(verdictOn(examiner(), print(listings, {"A: ", "B: ", "C: ", "D: ", "E: ", "F: "})), "wrong");
  EXPECT_EQ(verdictOn(examiner(), with(4, right()[4] + " # ")), "unreadable");
  EXPECT_EQ(verdictOn(examiner(), with(4, "28 # 25 #  # 50 # -3")), "unreadable");
}

TEST(ArraysExaminer, AHashBesideEveryValueIsOnlyAStyle) {
  Six before = right();
  Six after = right();
  for (std::size_t i = 1; i < before.size(); ++i) {
    before.at(i) = "# " + before.at(i);
    after.at(i) += " #";
  }
  EXPECT_EQ(verdictOn(examiner(), print(before)), "right");
  EXPECT_EQ(verdictOn(examiner(), print(after)), "right");
  EXPECT_EQ(verdictOn(examiner(), with(4, "#########\n" + right()[4])), "right");
  before[4] = "# " + before[4];
  EXPECT_EQ(verdictOn(examiner(), print(before)), "wrong");
}

TEST(ArraysExaminer, FloatsAreRoundedAsTheDataIs) {
  Six listings = right();
  listings[0] = "-3 # 50 # 25.000000000000004 # 28";
  listings[4] = "28 # 25.000000000000004 # 50 # -3";
  EXPECT_EQ(verdictOn(examiner(), print(listings)), "right");
  listings[1] = "5 # 45 # 45 # 45";
  EXPECT_EQ(verdictOn(examiner(), print(listings)), "unreadable");
}

TEST(ArraysExaminer, AFatalErrorIsTheWholeStory) {
  const auto remarks = examineFile(examiner(), "Entrada\n" + right()[0] + "\nFatal error: Uncaught Error").remarks;
  ASSERT_EQ(remarks.size(), 1U);
  EXPECT_EQ(remarks[0].key, "check.php_error");
}

TEST(ArraysExaminer, SaysWhenSeveralMistakesFit) {
  EXPECT_EQ(verdictOn(examiner(), with(4, "25 # 50 # -3")), "wrong dropped_last dropped_first");
  Six listings = right();
  listings[1] = "5 # 45 # 45 # 45";
  listings[5] = "25 # -3 # 28 # 50";
  EXPECT_EQ(verdictOn(examiner(), print(listings)), "wrong odds_first strict_threshold");
}

TEST(ArraysExaminer, WhatItCannotUnderstandIsNeitherRightNorWrong) {
  for (const std::string& output : {std::string("hola"), with(2, ""), with(0, "1 # 2"), with(0, ""),
                                    print(right()) + with(4, "1 # 2"), print(right()) + "Fatal error: out of memory"}) {
    EXPECT_EQ(verdictOn(examiner(), output), "unreadable") << output;
  }
  EXPECT_EQ(examineFile(examiner(), with(0, "1 # 2")).printedInput, (std::vector{Decimal(1), Decimal(2)}));
}

TEST(ArraysExaminer, ARightOneNamesWhatItsDataCouldNotShow) {
  EXPECT_EQ(testing::unexposedBy(examiner(), print(right())), "integer_mean min_starts_at_zero max_starts_at_zero ");
}

TEST(ExposingLists, LeaveNoMistakeUnseen) {
  for (Seed seed = 0; seed < 20; ++seed) {
    for (const KnownBug& known : knownBugs()) {
      const auto exposes = [&](const auto& list) {
        return !std::ranges::contains(unexposedBy(Listings(list)), known.mistake);
      };
      EXPECT_TRUE(std::ranges::any_of(exposingLists(seed), exposes)) << known.mistake.name << seed;
    }
  }
}

}  // namespace
}  // namespace tapet::arrays
