#include "exercises/rats/rules/reading/factory_reader.hpp"

#include <gtest/gtest.h>

#include "base/numbers/random.hpp"
#include "support.hpp"

namespace tapet::rats {
namespace {

using testing::readInChunks;
using testing::refusal;

std::string ratDocument() {
  return R"({"id":1,"objecte":"rata","posicio":{"x":0,"y":-1},"nom":"a \"}] // ú","previsioMoviments":["^",">"]})";
}
std::string catDocument() {
  return R"({"posicio":{"x":2.0,"y":1e0},"extra":[{"x":9}],"id":2,"objecte":"gat"})";
}

Result<Factory> read(const std::string& text) {
  return readInChunks(FactoryReader(), text);
}

std::string at(const std::string& x) {
  return R"({"objecte":"gat","posicio":{"y":0,"x":)" + x + "}}";
}

std::string moving(const std::string& moves) {
  return R"({"objecte":"rata","posicio":{"x":0,"y":0},"previsioMoviments":)" + moves + "}";
}

TEST(FactoryReader, ReadsEachFormInChunksOfAnySize) {
  const std::string rat = ratDocument();
  const std::string cat = catDocument();
  const std::vector<std::string> forms{"[" + rat + "," + cat + "]", rat + "\n" + cat + "\n", rat + cat,
                                       "// {\n[" + rat + ", /* ] */" + cat + ",]"};
  for (const std::string& text : forms) {
    for (const std::size_t chunk : {1U, 7U, 4096U}) {
      const Factory factory = readInChunks(FactoryReader(), text, chunk).value();
      EXPECT_EQ(factory.rats.at(0).label.name, "a \"}] // ú");
      EXPECT_EQ(factory.rats.at(0).start, (Cell{0, -1}));
      EXPECT_EQ(factory.rats.at(0).moves, (std::vector{Move::Up, Move::Right}));
      EXPECT_EQ(factory.cats.at(0).cell, (Cell{2, 1}));
      EXPECT_TRUE(factory.notes.empty());
    }
  }
}

TEST(FactoryReader, SaysWhereTheJsonGoesWrong) {
  EXPECT_EQ(refusal(read("[\n {\"é\": 1,\n  \"ú\" 2}]")), "json.syntax 3:7");
  EXPECT_EQ(refusal(read("{\"nom\": \"Rata1,\n\"id\": 1}")), "json.syntax 1:16");
  EXPECT_EQ(refusal(read("{\"a\": [1}")), "json.syntax 1:9");
  EXPECT_EQ(refusal(read(catDocument() + "\n{\"id\": 1")), "json.cut_in_document 2:1");
  EXPECT_EQ(refusal(read("[\n" + catDocument() + "\n")), "file.list_not_closed 3:1");
  EXPECT_EQ(refusal(read("[1, 2]")), "json.expected_document 1:2");
  EXPECT_EQ(refusal(read(" /* ")), "json.open_comment 1:2");
  EXPECT_EQ(refusal(read("[]")), "rats.nothing 0:0");
}

TEST(FactoryReader, RefusesBadFields) {
  for (const char* x : {"1.5", "\"a\"", "true", "[1]", "{}", "1000000001", "-1e30"}) {
    EXPECT_EQ(refusal(read(at(x))), "rats.bad_coordinate 1:1") << x;
  }
  EXPECT_EQ(refusal(read(at("null"))), "rats.missing_field 1:1");
  EXPECT_EQ(refusal(read(at("-1000000000"))), "accepted");
  for (const char* moves : {R"(["^","N"])", R"(["^^"])", "[null]", R"([["^"]])", "7", "{}", R"([""])"}) {
    EXPECT_EQ(refusal(read(moving(moves))), "rats.bad_move 1:1") << moves;
  }
}

TEST(FactoryReader, NotesWhatItLeavesOutOrFindsOdd) {
  const Factory factory = read(catDocument() + catDocument() + R"({"objecte":"gos"})" + moving("null")).value();
  EXPECT_EQ(factory.cats.size(), 2U);
  ASSERT_EQ(factory.notes.size(), 3U);
  EXPECT_EQ(factory.notes[0].key, "rats.note_unknown_kind");
  EXPECT_EQ(factory.notes[1].key, "rats.note_repeated_id");
  EXPECT_EQ(factory.notes[2].key, "rats.note_no_moves");
}

TEST(FactoryReader, TheLastOfTwoRoutesCounts) {
  EXPECT_EQ(read(moving(R"([">"],"previsioMoviments":["v"])")).value().rats.at(0).moves, std::vector{Move::Down});
}

TEST(FactoryReader, ReadsCoordinatesAsASpreadsheetWritesThem) {
  const auto catAt = [](const std::string& x) { return read("Objecte;X;Y\ngat;" + x + ";0"); };
  EXPECT_EQ(catAt("−3,0").value().cats.at(0).cell.x, -3);
  EXPECT_EQ(catAt("1.000.000").value().cats.at(0).cell.x, 1'000'000);
  EXPECT_EQ(refusal(catAt("1.000")), "rats.doubtful_coordinate 2:0");
  EXPECT_EQ(refusal(catAt("1,5")), "rats.bad_coordinate 2:0");
}

TEST(FactoryReader, AnExtraFieldNeverStandsInForAMissingOne) {
  EXPECT_EQ(refusal(read(R"({"objecte":"gat","x":1,"posicio":{"y":0}})")), "rats.missing_field 1:1");
  EXPECT_EQ(read(R"({"objecte":"gat","id":9.0,"posicio":{"x":2,"y":0},"x":1})").value().cats.at(0).cell.x, 2);
}

TEST(FactoryReader, AnIdIsTheSameAsAWholeNumberAndAsADouble) {
  EXPECT_EQ(read(R"({"id":2.0,)" + at("0").substr(1) + catDocument()).value().notes.at(0).key, "rats.note_repeated_id");
}

TEST(FactoryReader, EnforcesItsLimits) {
  const auto nested = [](std::size_t depth) {
    return "{\"a\":" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + ',' + at("0").substr(1);
  };
  EXPECT_EQ(refusal(read(nested(100))), "accepted");
  EXPECT_EQ(refusal(read(nested(101))), "document.too_deep 1:1");
  EXPECT_EQ(refusal(read("{\"a\":\"" + std::string(std::size_t{16} << 20, 'x'))), "document.too_large 1:1");
}

TEST(FactoryReaderProperty, DamageGivesTheSameAnswerInAnyChunks) {
  Random random(8);
  constexpr std::string_view noise = "{}[]\",:/*\\\n\xC3 0";
  for (int trial = 0; trial < 600; ++trial) {
    std::string text = "[" + ratDocument() + ",\n" + catDocument() + "]";
    text[random.below(static_cast<std::uint32_t>(text.size()))] = noise[random.below(noise.size())];
    ASSERT_EQ(refusal(readInChunks(FactoryReader(), text, 1 + random.below(9))), refusal(read(text))) << text;
  }
}

}  // namespace
}  // namespace tapet::rats
