#include <gtest/gtest.h>

#include "events.hpp"
#include "formats/document_reader.hpp"
#include "formats/table/table.hpp"

namespace tapet::formats {
namespace {

using testing::Decoded;
using testing::Logged;
using testing::outcome;
using testing::readInChunks;
using testing::sampleKeys;

/// The events and the notes, or the refusal. The size of the chunks must make no difference.
std::string table(std::string_view text) {
  const std::string whole = outcome(readInChunks(Logged<DocumentReader>{DocumentReader(sampleKeys)}, text));
  const Decoded<Logged<TableDocuments>> reader{
      {TableDocuments(text, guessTables(text, sampleKeys.kind).at(0).layout, sampleKeys.kind)}};
  EXPECT_EQ(outcome(readInChunks(reader, text, 1)), whole) << text;
  return whole;
}

TEST(Table, TakesAnyUsualSeparatorAndATitle) {
  for (const char separator : usualSeparators) {
    std::string text = "Objecte_p.x_nom\r\n\r\nrata_1_\"a,;|\t\"\"b\"\"\n\"\r\n__\r\n";
    std::ranges::replace(text, '_', separator);
    const std::string events = "{Objecte:rata nom:a,;|\t\"b\" p:{x:1 }}\n";
    EXPECT_EQ(table(text), events) << text;
    EXPECT_EQ(table("sep=;\n" + text), events);
    EXPECT_EQ(table("Les \"rates, objectes de 2n A\n\n" + text), events + "+file.note_title");
  }
}

TEST(Table, GathersAListFromColumnsOrFromJson) {
  EXPECT_EQ(table("objecte,m[10],m[2],m.0\nr,c,b,a\nr,,b,a\nr,c,,a"),
            "{m:[a b c ]objecte:r }\n{m:[a b ]objecte:r }\n{m:[a  c ]objecte:r }\n");
  EXPECT_EQ(table("objecte,list,nom\nr,\"['a', \"\"\\u003c\"\"]\",[1]"), "{list:[a < ]nom:[1] objecte:r }\n");
  EXPECT_EQ(table("objecte,a\nr,1\nobjecte,b\ng,2"), "{a:1 objecte:r }\n{b:2 objecte:g }\n");
}

TEST(Table, ReadsMongoimportsTypedHeader) {
  EXPECT_EQ(table("objecte.String(),p.x.int32(),dia.date(2006.01.02),mida (cm)\nr,1,d,2"),
            "{dia:d mida (cm):2 objecte:r p:{x:1 }}\n");
}

TEST(Table, LooksPastMarkdown) {
  for (const char* text : {"```csv\nobjecte,x\nr,1\n```", "| objecte | x |\n|---|---|\n| r | 1 |"}) {
    EXPECT_EQ(table(text), "{objecte:r x:1 }\n") << text;
  }
}

TEST(Table, RefusesWhatItWouldMisread) {
  EXPECT_EQ(table("objecte,nom\nr,Gruyère, el gran"), "table.no_header 2:12");
  EXPECT_EQ(table("objecte,nom\nr,\"Gru"), "table.open_quote 2:3");
  EXPECT_EQ(table("objecte,x,y\nr,1,2\nr,1"), "table.cut_in_row 3:0");
  EXPECT_EQ(table("objecte,list\nr,[1"), "json.syntax 2:3");
  EXPECT_EQ(table("objecte,list\nr," + std::string(101, '[')), "document.too_deep 2:3");
  EXPECT_EQ(outcome(readInChunks(Logged<DocumentReader>{DocumentReader(sampleKeys)},
                                 "objecte,x\n\"" + std::string(largestDocument, 'x'))),
            "table.row_too_large 2:0");
}

}  // namespace
}  // namespace tapet::formats
