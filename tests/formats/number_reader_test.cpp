#include "formats/number_reader.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "formats/content.hpp"
#include "support.hpp"

namespace tapet::formats {
namespace {

using testing::readInChunks;
using testing::refusal;

std::string summarise(const Result<NumberList>& list) {
  if (!list) {
    return refusal(list);
  }
  std::string text;
  for (const Decimal value : list->values) {
    text += (text.empty() ? "" : " ") + value.toString();
  }
  for (const Message& note : list->notes) {
    text += " +" + std::string(note.key.substr(std::string_view("numbers.note_").size()));
  }
  return text;
}

/// The values and the notes, or the refusal. The size of the chunks must make no difference.
std::string read(std::string_view text, DecimalMark mark = DecimalMark::Guess) {
  const std::string whole = summarise(readInChunks(NumberReader(mark), text));
  EXPECT_EQ(summarise(readInChunks(NumberReader(mark), text, 1)), whole) << text;
  return whole;
}

TEST(NumberReader, FindsTheListInPhpWithoutRunningIt) {
  EXPECT_EQ(read(R"($cadena="3 5 25";)"), "3 5 25");
  EXPECT_EQ(read("<?php // $cadena='9';\n/* $cadena='8'; */ $t='it\\'s 7'; $cadena = ' 1  2 ' ?>"), "1 2");
  EXPECT_EQ(read("$cadena=“1 2”;"), "1 2");
  EXPECT_EQ(read(R"($cadena="1 2" . " 3";)"), "numbers.php_computed 1:15");
  EXPECT_EQ(read("$cadena='1';\n$cadena='2';"), "numbers.php_computed 2:8");
  EXPECT_EQ(read("$cadena='1';\n$cadena.=' 2';"), "numbers.php_computed 2:9");
  EXPECT_EQ(read(R"($cadena="1 2)"), "numbers.php_not_closed 1:9");
  EXPECT_EQ(read("<?php echo 1; ?>"), "numbers.php_no_list 0:0");
}

TEST(NumberReader, ACommaIsDecimalWhenSomethingElseSeparates) {
  for (const char* text :
       {"1,5 2,5", "1,5;2,5", "1,5\n2,5\n", R"("1,5","2,5")", "[1,5; 2,5]", "[1,5 2,5]", R"(["1,5","2,5"])"}) {
    EXPECT_EQ(read(text), "1.5 2.5 +decimal_comma") << text;
  }
  EXPECT_EQ(read("7'5, 8’25"), "7.5 8.25 +apostrophe");
  EXPECT_EQ(read("'7','8'"), "7 8");
  EXPECT_EQ(read("1,5;,5"), "numbers.not_a_number 1:6");
  EXPECT_EQ(read("1.234,5\n7"), "1234.5 7 +decimal_comma");
}

TEST(NumberReader, ACommaSeparatesOtherwise) {
  EXPECT_EQ(read("1,2,3"), "1 2 3");
  EXPECT_EQ(read("1, 2, 3,"), "1 2 3");
  EXPECT_EQ(read("[1,5]"), "1 5");
  EXPECT_EQ(read("{1, 5};"), "1 5");
  EXPECT_EQ(read("[1,\n5,2]", DecimalMark::Comma), "1 5 2");
  EXPECT_EQ(read("1,5"), "1 5 +separating_comma");
  EXPECT_EQ(read("1.5,2.5"), "1.5 2.5 +separating_comma");
  EXPECT_EQ(read("1,2,3\n4,5"), "1 2 3 4 5 +grid +separating_comma");
}

TEST(NumberReader, TheUserCanSettleADoubt) {
  EXPECT_EQ(read("1.000 2"), "1 2 +decimal_point");
  EXPECT_EQ(read("1.000 2", DecimalMark::Point), "1 2");
  EXPECT_EQ(read("1.000 2", DecimalMark::Comma), "1000 2");
  EXPECT_EQ(read("1,5", DecimalMark::Comma), "1.5");
  EXPECT_EQ(read("1,5 2,5", DecimalMark::Point), "1 5 2 5");
}

TEST(NumberReader, SkipsTitlesButNeverASlip) {
  EXPECT_EQ(read("Llindar 25\n5 # 45"), "5 45 +heading");
  EXPECT_EQ(read("Notes (sobre 10)\n\nValors\n5\n7"), "5 7 +heading");
  EXPECT_EQ(read("// dades\n[5,7]"), "5 7 +heading");
  for (const std::string slip : {"l2", "n/a", "NaN", "#DIV/0!", "-", "１２"}) {
    EXPECT_TRUE(read("Valors\n" + slip + "\n47").starts_with("numbers.not_a_number 2:")) << slip;
  }
  EXPECT_EQ(read("[abc,\n1]"), "numbers.not_a_number 1:2");
  EXPECT_EQ(read("l2 47 3\n8 9"), "numbers.not_a_number 1:1");
  EXPECT_EQ(read("1\nés 2"), "numbers.not_a_number 2:1");
  EXPECT_EQ(read("−3\u00A0–4 8B"), "numbers.not_a_number 1:7");
  EXPECT_EQ(read("−3\u00A0–4"), "-3 -4");
  EXPECT_EQ(read("id nota\n1 7,5\n2 8"), "numbers.several_columns 1:0");
  EXPECT_EQ(read("id,nota\n1,7\n2,4"), "numbers.several_columns 1:0");
}

TEST(NumberReader, NotesWhatMayHaveBeenMeantOtherwise) {
  EXPECT_EQ(read("1;;3;;"), "1 3 +empty_cell");
  EXPECT_EQ(read("1;;\n3;;\n"), "1 3");
  EXPECT_EQ(read("1 000"), "1 0 +thousands");
  EXPECT_EQ(read("12\u202F500"), "12 500 +thousands");
  EXPECT_EQ(read("1,000,000"), "1 0 0 +thousands");
  EXPECT_EQ(read("100,200,300"), "100 200 300");
  EXPECT_EQ(read("1. 50\n2. 70"), "1 50 2 70 +final_point");
}

TEST(NumberReader, RefusesBrokenJson) {
  EXPECT_EQ(read("[1, 2"), "file.list_not_closed 1:6");
  EXPECT_EQ(read("[1,,2]"), "numbers.empty_value 1:5");
  EXPECT_EQ(read("[1, null]"), "numbers.not_a_number 1:5");
  EXPECT_EQ(read("[[1], [2]]"), "numbers.nested 1:2");
  EXPECT_EQ(read("[1] 2"), "numbers.after_list 1:5");
  EXPECT_EQ(read("[]"), "numbers.none 0:0");
  EXPECT_EQ(read(""), "numbers.none 0:0");
}

TEST(NumberReader, ReadsBackALongListInAnyForm) {
  Random random(5);
  for (const std::string separator : {" ", ",", ", ", ";", "\r\n", " # ", "\t"}) {
    std::vector<Decimal> values;
    std::string text;
    for (int i = 0; i < 2500; ++i) {
      values.push_back(Decimal::fromBillionths((Int128{random.below(20000)} - 10000) * 10'000'000));
      text += values.back().toString() + separator;
    }
    const auto list = readInChunks(NumberReader(), text, 1 + random.below(900));
    EXPECT_TRUE(list && list->values == values) << "with '" << separator << "'";
  }
}

TEST(Content, IsToldFromTheFirstBytes) {
  EXPECT_EQ(recognise("[1, 2]").value(), Content::Numbers);
  EXPECT_EQ(recognise("<?php if (1) { $cadena='1'; }").value(), Content::Numbers);
  EXPECT_EQ(recognise(" [ {\"id\": 1}").value(), Content::Documents);
  EXPECT_EQ(recognise("{ 1, 2 }").value(), Content::Numbers);
  EXPECT_EQ(recognise("hola").value(), Content::Unknown);
  EXPECT_EQ(refusal(recognise("\x1F\x8B\x08")), "file.compressed 0:0");
  EXPECT_EQ(refusal(recognise(std::string_view("\x89PNG\r\n\x1A\n\0\0", 10))), "file.not_text 0:0");
}

}  // namespace
}  // namespace tapet::formats
