#include "formats/numbers/reader.hpp"

#include <gtest/gtest.h>

#include "base/numbers/random.hpp"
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
    text += " +" + std::string(note.key.substr(note.key.find('_') + 1));
  }
  return text;
}

/// The values and the notes, or the refusal. The size of the chunks must make no difference.
std::string read(std::string_view text, DecimalMark mark = DecimalMark::Guess, const ColumnChoice& column = {}) {
  const std::string whole = summarise(readInChunks(NumberReader("$cadena", {mark, column}), text));
  EXPECT_EQ(summarise(readInChunks(NumberReader("$cadena", {mark, column}), text, 1)), whole) << text;
  return whole;
}

std::string readColumn(std::string_view text, const std::string& column) {
  return read(text, DecimalMark::Guess, column);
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

TEST(NumberReader, ReadsEscapesAsPhpDoes) {
  EXPECT_EQ(read(R"($cadena="1\t2 3\r\n";)"), "1 2 3");
  EXPECT_EQ(read(R"($cadena='1 2\n';)"), "numbers.not_a_number 1:12");
  EXPECT_EQ(read(R"($cadena="1 2\x33";)"), "numbers.not_a_number 1:12");
}

TEST(NumberReader, RoundsAFloatWithANote) {
  EXPECT_EQ(read("[0.30000000000000004, 0.7999999999999999, -2.6666666666666665]"), "0.3 0.8 -2.666666667 +rounded");
  EXPECT_EQ(read("5.551115123125783e-17 1.23456789051E+1 5e-10 1e-99999999999999999999"),
            "0 12.345678905 0.000000001 0 +rounded");
  EXPECT_EQ(read("123456789012345678.1234567894"), "123456789012345678.123456789 +rounded");
  EXPECT_EQ(read("0,30000000000000004;1"), "0.3 1 +decimal_comma +rounded");
  EXPECT_EQ(read("0.1234567890000 1"), "0.123456789 1");
  EXPECT_EQ(read("999999999999999999.9999999999"), "numbers.too_large 1:1");
}

TEST(NumberReader, LooksPastMarkdown) {
  for (const char* text : {"```json\n[1, 2, 3]\n```", "~~~\r\n1\r\n2\r\n3\r\n~~~\r\n", "`1 2 3`", "```1, 2, 3```",
                           "```php\n<?php $cadena='1 2 3';\n```\n"}) {
    EXPECT_EQ(read(text), "1 2 3") << text;
  }
  EXPECT_EQ(read("```csv\nnom,nota\nAnna,7\nPau,4\n```\n"), "7 4 +column");
  EXPECT_EQ(read("| nom | nota |\n|:----|-----:|\n| Anna | 7 |\n| Pau | 4 |\n"), "7 4 +column");
  EXPECT_EQ(read("```\n1 2\n3 x\n```"), "numbers.not_a_number 3:3");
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

TEST(NumberReader, SkipsTitlesButNeverATypo) {
  EXPECT_EQ(read("Llindar 25\n5 # 45"), "5 45 +title");
  EXPECT_EQ(read("Notes (sobre 10)\n\nValors\n5\n7"), "5 7 +title");
  EXPECT_EQ(read("Curs;2024\nGrup;2\n5 # 7"), "5 7 +title");
  EXPECT_EQ(read("Curs;2024\nGrup;2\n5 # 7x"), "numbers.not_a_number 3:5");
  EXPECT_EQ(read(";5 7\n;9"), "5 7 9");
  EXPECT_EQ(read("// dades\n[5,7]"), "5 7 +title");
  for (const std::string slip : {"l2", "n/a", "NaN", "#DIV/0!", "-", "１２"}) {
    EXPECT_TRUE(read("Valors\n" + slip + "\n47").starts_with("numbers.not_a_number 2:")) << slip;
  }
  EXPECT_EQ(read("[abc,\n1]"), "numbers.not_a_number 1:2");
  EXPECT_EQ(read("l2 47 3\n8 9"), "numbers.not_a_number 1:1");
  EXPECT_EQ(read("1\nés 2"), "numbers.not_a_number 2:1");
  EXPECT_EQ(read("−3\u00A0–4 8B"), "numbers.not_a_number 1:7");
  EXPECT_EQ(read("−3\u00A0–4"), "-3 -4");
  EXPECT_EQ(read("id nota\n1 7,5\n2 8"), "numbers.choose_column 1:0");
  EXPECT_EQ(read("id,nota\n1,7\n2,4"), "numbers.choose_column 1:0");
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

TEST(NumberReader, OffersTheOtherReading) {
  const auto other = [](std::string_view text) {
    return readInChunks(NumberReader("$cadena"), text).value().otherReading;
  };
  EXPECT_EQ(other("1,5 2,5"), DecimalMark::Point);
  EXPECT_EQ(other("1,5"), DecimalMark::Comma);
  EXPECT_EQ(other("1.000 2"), DecimalMark::Comma);
  EXPECT_EQ(other("1.234,5\n2.000"), DecimalMark::Comma);
  EXPECT_EQ(other("[1,5]"), std::nullopt);
  EXPECT_EQ(other("1.5,2.5"), std::nullopt);
}

TEST(NumberReader, ASingleRowMayHaveAName) {
  EXPECT_EQ(read("Valors;12;47"), "12 47 +title");
  EXPECT_EQ(read("Les notes: 12 47"), "12 47 +title");
  EXPECT_EQ(read("O;12;47"), "numbers.not_a_number 1:1");
  EXPECT_EQ(read("dotze 12 47"), "numbers.not_a_number 1:1");
}

TEST(NumberTable, AColumnIsChosenByNameOrNumber) {
  for (const char* table : {"id;Nota final\n1;7,5\n2;−4", "id,Nota final\n1,\"7,5\"\n2,-4\n,\n",
                            "id\tNota final\n1\t7.5\n2\t-4", "id \"Nota final\"\n1   7,5\n2  -4"}) {
    EXPECT_EQ(readColumn(table, "NOTA FINAL"), "7.5 -4") << table;
    EXPECT_EQ(readColumn(table, "1"), "1 2") << table;
    EXPECT_EQ(readColumn(table, "3"), "numbers.no_such_column 0:0");
  }
  EXPECT_EQ(readColumn("Notes, grup A\n\nid,nota\n1,7\n2,4", "nota"), "7 4 +title");
  EXPECT_EQ(readColumn("Valors\n7,5\n8,25", "valors"), "7.5 8.25");
  EXPECT_EQ(readColumn("1;2\n3;4", "2"), "2 4 +no_header");
  EXPECT_EQ(readColumn("$cadena='1 2';", "1"), "numbers.no_table 0:0");
}

TEST(NumberTable, TheOnlyColumnOfNumbersNeedsNoChoice) {
  EXPECT_EQ(read("nom;nota\nAnna;7,5\n\"Pere; 2n\";\nPau;8"), "7.5 8 +column +empty_rows");
  EXPECT_EQ(read("Anna 7,5\nPere 8"), "7.5 8 +no_header +column");
  EXPECT_EQ(read("nota,nom\n7,Anna\n8,Pere"), "7 8 +column");
}

TEST(NumberTable, ATypoIsReportedAndNotReadAround) {
  EXPECT_EQ(read("nom;nota\nAnna;NP\nPere;8"), "numbers.not_a_number 2:6");
  EXPECT_EQ(read("nom,nota\nAnna,7\nPere,8,5\nPau,6"), "table.uneven_row 3:0");
  EXPECT_EQ(read("1;2\n3;x"), "numbers.not_a_number 2:3");
  EXPECT_EQ(read("Les notes\n7 8x"), "numbers.not_a_number 2:3");
}

TEST(NumberTable, RowsAreNeverTakenForTitlesNorPartsOfValuesForColumns) {
  for (const char* text :
       {"Anna Puig 7\nJoan Mas 5\nPere 8\nMarta 9\nPau 3", "Anna;NP\nPere;8\nJoan;6", "− 12\n− 47"}) {
    EXPECT_TRUE(read(text).starts_with("numbers.not_a_number")) << text << read(text);
  }
  EXPECT_EQ(read("Anna Puig 7,5\nPere 8,25\nJoan Mas 6,5"), "numbers.several_columns 1:0");
  EXPECT_EQ(read("id;Preu\n1;12,50 €\n2;3,00 €"), "numbers.choose_column 1:0");
  EXPECT_EQ(read("Nom,Nota\nAnna,7\nPere,8\n,6"), "7 8 6 +column");
  EXPECT_EQ(read("Notes;Grup A\nNom;Nota\nAnna;7\nPere;8"), "7 8 +title +column");
  EXPECT_EQ(read("7,5\n8,25\n6", DecimalMark::Comma, "1"), "7.5 8.25 6 +no_header");
}

TEST(NumberTable, ReadsWhatPandasAndEnglishSpreadsheetsWrite) {
  EXPECT_EQ(read(",valor\n0,12\n1,47"), "12 47 +column");
  EXPECT_EQ(read("\"\",\"x\"\n\"1\",12\n\"2\",47"), "12 47 +column");
  EXPECT_EQ(read("Valor\n\"1,234.50\"\n7.25"), "1234.5 7.25");
}

TEST(NumberTable, ACellHoldsOneNumber) {
  EXPECT_EQ(read("n;v\na;1 234,5\nb;1,234.5\nc;1.234.567"), "1234.5 1234.5 1234567 +column");
  EXPECT_EQ(read("n;v\na;1,234"), "1.234 +column +decimal_comma");
  EXPECT_EQ(read("n;v\na;1,234", DecimalMark::Point), "1234 +column");
  EXPECT_EQ(read("n;v\na;1.234", DecimalMark::Comma), "1234 +column");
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
    for (int i = 0; i < 4000; ++i) {
      values.push_back(Decimal::fromBillionths((Int128{random.below(20000)} - 10000) * 10'000'000));
      text += values.back().toString() + separator;
    }
    const auto list = readInChunks(NumberReader("$cadena"), text, 1 + random.below(900));
    EXPECT_TRUE(list && list->values == values) << "with '" << separator << "'";
  }
}

}  // namespace
}  // namespace tapet::formats
