#include <gtest/gtest.h>

#include "base/numbers/random.hpp"
#include "exercises/rats/mongo/driver.hpp"
#include "libbson_events.hpp"

namespace tapet::mongo {
namespace {

using testing::readByLibbson;
using testing::readByTapet;

std::string bytesOf(const std::string& extendedJson) {
  bson_error_t error{};
  const Bson bson(bson_new_from_json(reinterpret_cast<const std::uint8_t*>(extendedJson.c_str()), -1, &error));
  if (!bson) {
    throw std::invalid_argument(error.message + extendedJson);
  }
  return {reinterpret_cast<const char*>(bson_get_data(bson.get())), bson->len};
}

constexpr std::array everyType{R"({"$numberInt": "-2147483648"})",
                               R"({"$numberLong": "-900719925474099"})",
                               R"({"$numberDouble": "-3.0"})",
                               R"({"$numberDouble": "0.125"})",
                               R"({"$numberDouble": "NaN"})",
                               R"({"$numberDecimal": "-12.500"})",
                               R"({"$numberDecimal": "1000000000000000000000000000000000E-30"})",
                               R"({"$numberDecimal": "7E+3"})",
                               R"({"$numberDecimal": "-Infinity"})",
                               R"("Núria \u0000 李")",
                               R"("")",
                               R"({"$symbol": "s"})",
                               "true",
                               "false",
                               "null",
                               R"({"$undefined": true})",
                               R"({"$oid": "5ad700000000000000000001"})",
                               R"({"$date": {"$numberLong": "1"}})",
                               R"({"$timestamp": {"t": 1, "i": 2}})",
                               R"({"$binary": {"base64": "AAEC", "subType": "00"}})",
                               R"({"$binary": {"base64": "AAEC", "subType": "02"}})",
                               R"({"$regularExpression": {"pattern": "a+", "options": "i"}})",
                               R"({"$dbPointer": {"$ref": "c", "$id": {"$oid": "5ad700000000000000000001"}}})",
                               R"({"$code": "f"})",
                               R"({"$code": "f", "$scope": {"a": 1}})",
                               R"({"$minKey": 1})",
                               R"({"$maxKey": 1})",
                               "{}",
                               "[]"};

std::string randomDocument(Random& random) {
  const auto value = [&] { return everyType.at(random.below(everyType.size())); };
  return bytesOf(fmt::format(R"({{"a": {}, "ç": [{}, {{"": {}}}], "z": {}}})", value(), value(), value(), value()));
}

TEST(BsonAgainstLibbson, EveryTypeReadsTheSame) {
  for (const char* value : everyType) {
    const std::string bytes = bytesOf(fmt::format(R"({{"v": {}, "after": 7}})", value));
    EXPECT_EQ(readByTapet(bytes).value_or("refused"), readByLibbson(bytes).value()) << value;
  }
  EXPECT_EQ(readByTapet(bytesOf(R"({"v": [{"$numberDecimal": "-12.500"}, "ç"]})")), "{v:[-12.5 ç ]}\n");
}

TEST(BsonAgainstLibbson, ADamagedDocumentIsRefusedOrReadsTheSame) {
  Random random(3);
  int refusedByBoth = 0;
  int readByBoth = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    std::string bytes = randomDocument(random);
    ASSERT_EQ(readByTapet(bytes), readByLibbson(bytes).value());
    bytes[random.below(static_cast<std::uint32_t>(bytes.size()))] = static_cast<char>(random.below(24));
    const auto ours = readByTapet(bytes);
    const auto theirs = readByLibbson(bytes);
    // libbson takes a few faults that Tapet does not, such as a zero in place of a type.
    ASSERT_TRUE(!ours || ours == theirs) << ours.value_or("") << theirs.value_or("refused");
    readByBoth += ours ? 1 : 0;
    refusedByBoth += theirs ? 0 : 1;
  }
  EXPECT_GT(readByBoth, 500);
  EXPECT_GT(refusedByBoth, 500);
}

TEST(Bson, IsKnownWhateverItsFirstField) {
  for (const char* value : {R"({"$minKey": 1})", R"({"$maxKey": 1})", R"({"$numberDecimal": "1.5"})"}) {
    EXPECT_TRUE(formats::looksLikeBson(bytesOf(fmt::format(R"({{"limit": {}}})", value)))) << value;
  }
}

TEST(Bson, EnforcesItsLimitsAndNamesTheDocumentAtFault) {
  const auto read = [](const std::string& bytes) {
    const auto result = testing::readInChunks(testing::Logged<formats::BsonSplitter>{}, bytes, 3);
    return result ? "accepted"
                  : fmt::format("{} {} {}", result.error().message.key, result.error().place.document,
                                result.error().place.byte);
  };
  const auto nested = [](int depth) {
    std::string bytes = bytesOf("{}");
    for (int level = 1; level < depth; ++level) {
      const std::size_t size = bytes.size() + 8;
      bytes = fmt::format("{:c}{:c}{:c}{:c}\3a{:c}{}{:c}", static_cast<char>(size), static_cast<char>(size >> 8), 0, 0,
                          0, bytes, 0);
    }
    return bytes;
  };
  const std::string good = bytesOf(R"({"a": 1})");
  EXPECT_EQ(read(nested(100)), "accepted");
  EXPECT_EQ(read(nested(101)), "document.too_deep 1 1");
  EXPECT_EQ(read(good + good.substr(0, 11)), "bson.cut_in_document 2 13");
  EXPECT_EQ(read(good + std::string(4, '\0')), "bson.damaged 2 13");
  EXPECT_EQ(read(good + std::string("\1\0\0\1", 4)), "document.too_large 2 13");
}

}  // namespace
}  // namespace tapet::mongo
