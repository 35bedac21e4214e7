#include <gtest/gtest.h>

#include "events.hpp"
#include "formats/document_reader.hpp"

namespace tapet::formats {
namespace {

using testing::Decoded;
using testing::Logged;
using testing::outcome;
using testing::readInChunks;
using testing::sampleKeys;

/// The events and the notes, or the refusal. The size of the chunks must make no difference.
std::string json(std::string_view text) {
  const std::string whole = outcome(readInChunks(Logged<DocumentReader>{DocumentReader(sampleKeys)}, text));
  for (const std::size_t chunk : {1U, 5U}) {
    EXPECT_EQ(outcome(readInChunks(Decoded<Logged<JsonSplitter>>{{JsonSplitter(sampleKeys)}}, text, chunk)), whole)
        << text;
  }
  return whole;
}

TEST(Dialect, ReadsWhatShellsPrint) {
  EXPECT_EQ(json(R"({a: 'L\'Ós "}', b: `'"]`, ç: "\x41", d: 'x\n' + 'y',})"), "{a:L'Ós \"} b:'\"] ç:A d:x\ny }\n");
  EXPECT_EQ(json("{a: [NumberInt(1), NumberLong(\"-2\"), Long('3'), Double(4.0), new Int32(5), +6, .5]}"),
            "{a:[1 -2 3 4.0 5 +6 .5 ]}\n");
  EXPECT_EQ(
      json("{a: [ObjectId('1'), new Date(), Timestamp({t: 1, i: f(')')}), /[/'}]\\//i, MinKey, undefined, None]}"),
      "{a:[{}{}{}{}{}null null ]}\n");
  EXPECT_EQ(json("{a: 'NumberInt(1) // x'}"), "{a:NumberInt(1) // x }\n");
  EXPECT_EQ(json("{“a”:\u00A0“L'Ós}”, ‘b’: 1e999}"), "{a:L'Ós} b:1e999 }\n");
}

TEST(Dialect, PlacesAnErrorInTheFileAndNotInTheRewrittenText) {
  EXPECT_EQ(json("{_id: ObjectId('é'), a: NumberLong(1) b: 2}"), "json.syntax 1:39");
  EXPECT_EQ(json("{a: 1,\n  b: rata}"), "json.syntax 2:9");
  EXPECT_EQ(json("{a: 1 2}"), "json.syntax 1:7");
  EXPECT_EQ(json("{a: 'x\n}"), "json.syntax 1:7");
}

TEST(Transcript, SkipsPromptsCommandsAndReplies) {
  for (const char* text :
       {"test> use fabrica\nswitched to db fabrica\nfabrica> db.rates.find({a: {$gt: 0}})\n"
        "[ { a: 1 }, { a: 2 } ]\nfabrica> ",
        "rs0 [direct: primary] f> [{a: 1}]\nType \"it\" for more\n[direct: mongos] f> it\n[{a: 2}]",
        "> db.rates.find()\n< {a: 1}\n{a: 2}\n> exit\nbye", "```json\n[{a: 1}, {a: 2}]\n```",
        "use fabrica\ndb.rates.drop();\ndb.getCollection('rates').insertMany([{a: 1},\n{a: 2},]);",
        "db.rates.insertOne({a: 1}); db.rates.insert(\n{a: 2}\n)\nWriteResult({ \"nInserted\" : 1 })",
        "Implicit session: session { \"id\" : UUID(\"3b\") }\n> db.rates.deleteMany({})\n{ acknowledged: true }\n"
        "> db.rates.find(\n... {},\n... {_id: 0})\n{a: 1}\n{a: 2}",
        "const docs = [{a: 1}, {a: 2}];\ndb.rates.insertMany(docs)",
        "f> db.rates.insertMany([\n... {a:\n... 1},\n... {a: 2}], {ordered: false})\n"
        "{ acknowledged: true, insertedIds: { '0': ObjectId('1') } }\nf>"}) {
    EXPECT_EQ(json(text), "{a:1 }\n{a:2 }\n") << text;
  }
}

TEST(Transcript, NotesWhatItNeitherReadsNorRuns) {
  EXPECT_EQ(json("Using MongoDB: 8.0\n{a: 1}"), "{a:1 }\n+shell.note_text");
  EXPECT_EQ(json("db.rates.insertOne({a: 1})\ndb.rates.deleteMany({a: 1})"), "{a:1 }\n+shell.note_text");
  EXPECT_EQ(json("for (i = 0; i < 5; i++) db.rates.insertOne({a: 1})"), "{a:1 }\n+shell.note_text");
  std::string page;
  for (int i = 1; i <= 50; ++i) {
    page += "/* " + std::to_string(i) + " */\n{}\n";
  }
  EXPECT_TRUE(json(page).ends_with("+shell.note_fifty"));
  EXPECT_TRUE(json(page + "{}").ends_with("{}\n"));
}

TEST(Transcript, RefusesSignsThatDataIsMissing) {
  EXPECT_EQ(json("[{a: 1}]\nType \"it\" for more\nf> "), "shell.first_page 2:1");
  EXPECT_EQ(json("{a: 1}\nType \"it\" for more\n> db.rates.find().toArray()\n[{a: 1}]"), "shell.first_page 2:1");
  EXPECT_EQ(json("{a: [ 1,\n ... 20 more items ]}"), "shell.left_out 2:2");
  EXPECT_EQ(json("[{a: 1},\n... 2 more items\n]"), "shell.left_out 2:1");
  EXPECT_EQ(json("{a: [Object]}"), "shell.left_out 1:6");
  EXPECT_EQ(json("{a: 1}\nMongoNetworkError: connection closed\n"), "shell.failed 2:1");
  EXPECT_EQ(json("a: 1}\n{a: 2}"), "json.expected_document 1:1");
  EXPECT_EQ(json("db.rates.insertMany([{a: 1},"), "file.list_not_closed 1:29");
  EXPECT_EQ(json("db.rates.insertOne({a: 1})\ndb.rates.find()\n{a: 1}"), "shell.inserted_and_found 2:1");
  EXPECT_EQ(json("only\nwords"), "json.expected_document 1:1");
}

}  // namespace
}  // namespace tapet::formats
