#include "formats/archive/zip.hpp"

#include <gtest/gtest.h>

#include "base/checksum.hpp"

namespace tapet::formats {
namespace {

using namespace std::string_view_literals;

TEST(Checksum, GivesTheStandardCheckValue) {
  EXPECT_EQ(crc32("123456789"), 0xCBF43926);
  EXPECT_EQ(crc32(""), 0U);
}

TEST(Zip, StoresEachFileWithItsChecksumAndAFixedDate) {
  const std::vector<NamedFile> files{{"a.txt", "123456789"}, {"empty", ""}};
  const std::string archive = zip(files);
  EXPECT_TRUE(archive.starts_with("PK\3\4"));
  // The date, the checksum, both sizes, the lengths of the name and of the extra field, the name and the bytes.
  EXPECT_TRUE(archive.substr(12).starts_with("\x21\x50\x26\x39\xF4\xCB\t\0\0\0\t\0\0\0\5\0\0\0a.txt123456789PK\3\4"sv));
  EXPECT_TRUE(archive.contains("PK\5\6\0\0\0\0\2\0\2\0"sv));
}

}  // namespace
}  // namespace tapet::formats
