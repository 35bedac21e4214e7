#include "formats/classifier.hpp"

#include <gtest/gtest.h>

#include "exercises/arrays/signature.hpp"
#include "exercises/cards/signature.hpp"
#include "exercises/craps/signature.hpp"
#include "exercises/rats/signature.hpp"
#include "support.hpp"

namespace tapet::formats {
namespace {

using testing::refusal;

Result<FileKind> classified(std::string_view head) {
  const std::array signatures{arrays::signature(), craps::signature(), cards::signature(), rats::signature()};
  return classify(head, signatures);
}

/// The role, the exercise, and a word for each flag that is set.
std::string kindOf(std::string_view head) {
  constexpr std::array roles{"data:", "state:", "program:", "output:"};
  const FileKind kind = classified(head).value();
  return roles.at(static_cast<std::size_t>(kind.role)) + std::string(kind.exercise) +
         (kind.readsAsData ? " reads" : "") + (kind.couldBeOutput ? " printed?" : "") +
         (kind.needsPictures ? " pictures" : "");
}

std::string repeated(std::string start, std::string_view piece) {
  while (start.size() < 2 * headBytes) {
    start += piece;
  }
  return start;
}

TEST(Classifier, KnowsEachFormOfData) {
  for (const char* text : {"[1, 2, 3]", "<?php if (1) { $cadena='1'; }", "{ 1, 2, 3 }", "id,nota\n1,7\n2,4"}) {
    EXPECT_EQ(kindOf(text), "data:arrays reads") << text;
  }
  EXPECT_EQ(kindOf(R"({"nom": "<?php f() $cadena", "objecte": "rata", "posicio": {}})"), "data:rats reads");
  EXPECT_EQ(kindOf("objecte;posicio.x\ngat;1"), "data:rats reads");
  EXPECT_EQ(kindOf(std::string_view("[\0\r\0\n\0001\0]\0", 10)), "data:arrays reads printed?");
  EXPECT_EQ(kindOf("3 # 5 # 7"), "data:arrays reads printed?");
}

TEST(Classifier, ADigitOrABraceIsOnlyAClue) {
  EXPECT_EQ(kindOf("It has 3 rats and no cheese"), "data:arrays");
  EXPECT_EQ(kindOf(" [ {\"id\": 1}"), "data:rats");
  EXPECT_EQ(kindOf("hola"), "data:");
}

TEST(Classifier, TheHeadMayEndAnywhere) {
  for (const char* start : {"[", "[ ", "[  ", "$cadena='", ""}) {
    EXPECT_EQ(kindOf(repeated(start, "-1, ")), "data:arrays reads") << start;
  }
  EXPECT_EQ(kindOf(repeated("[1, [", "2, ")), "data:arrays");
  EXPECT_EQ(kindOf(repeated("nom nota\n", "Anna -7\n")), "data:arrays reads");
  EXPECT_EQ(kindOf(repeated("", "1 extraordinarily long word ")), "data:arrays");
}

TEST(Classifier, KnowsStatesAndPrograms) {
  EXPECT_EQ(kindOf(R"({ "tapet": 1})"), "state:");
  EXPECT_EQ(kindOf("{\r\n  \"cards\": {\r\n    \"seed\": 1"), "state:");
  EXPECT_EQ(kindOf("<?php $cadena='1'; function threshold() {}"), "program:arrays");
  EXPECT_EQ(kindOf("<?php $threshold = 7; firstShot(); longPlay();"), "program:craps");
  EXPECT_EQ(kindOf("<?php f();"), "program:");
}

TEST(Classifier, OnlyDiceNeedTheirPictures) {
  const std::string listings = "Original\n1 # 2\nInvertida\n2 # 1\nLlindar 25\n1 # 2\n";
  const std::string totals = "Formatges menjats: 3\nRates caçades: 2\n";
  EXPECT_EQ(kindOf(listings + "<img src=logo1.png>$cadena='1 2';"), "output:arrays");
  EXPECT_EQ(kindOf(totals + "<img src=logo.png>"), "output:rats");
  EXPECT_EQ(kindOf("<img src='img/3.png'><img src='img/4.png'>"), "output:craps pictures");
  EXPECT_EQ(kindOf("<img src=c3.png><img src=c4.png> Has guanyat"), "output:craps pictures");
  for (const std::string& text : {std::string("3 5 25"), totals}) {
    for (const char* pictures :
         {"<img src=logo2024.png>", "<img src=foto1.jpg>", "<img src=foto1.jpg><img src=foto2.jpg>"}) {
      EXPECT_FALSE(classified(text + pictures).value().needsPictures) << text << pictures;
    }
  }
}

TEST(Classifier, KnowsOnlyTheExercisesItIsGiven) {
  EXPECT_EQ(classify("objecte;posicio.x\ngat;1", {}).value().exercise, "");
  const std::array other{Signature{.exercise = "bees", .content = Content::Documents, .keys = {.kind = "bee"}}};
  EXPECT_TRUE(classify("{bee: 1}", other).value().readsAsData);
  EXPECT_FALSE(classify("{objecte: 1}", other).value().readsAsData);
}

TEST(Classifier, RefusesWhatNoReaderTakes) {
  for (const char* start : {"\x1F\x8B\x08", "PK\3\4", "\3757zXZ", "BZh91AY&SY", "7z\xBC\xAF\x27\x1C", "Rar!\x1A\7"}) {
    EXPECT_EQ(refusal(classified(start)), "file.compressed 0:0");
  }
  EXPECT_EQ(refusal(classified(std::string(257, '\0') + "ustar")), "file.compressed 0:0");
  for (const char* start : {"\x89PNG\r\n", "\xFF\xD8\xFF\xE0", "GIF89a", "RIFF1234WEBPVP8 ", "%PDF-1.7"}) {
    EXPECT_EQ(refusal(classified(start)), "file.picture 0:0");
  }
  EXPECT_EQ(refusal(classified(std::string_view("\177ELF\2\1\1\0\0\0", 10))), "file.not_text 0:0");
  EXPECT_EQ(refusal(classified("mongodb://localhost")), "file.is_address 0:0");
}

}  // namespace
}  // namespace tapet::formats
