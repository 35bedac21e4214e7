#include "formats/archive/zip.hpp"

#include <cstdint>

#include "base/checksum.hpp"

namespace tapet::formats {
namespace {

/// The lowest byte comes first.
std::string bytesOf(std::uint64_t number, int count) {
  std::string bytes;
  for (int i = 0; i < count; ++i) {
    bytes += static_cast<char>(number >> (8 * i));
  }
  return bytes;
}

std::string zeros(int count) {
  return bytesOf(0, count);
}

constexpr int version = 10;

/// The fields that a file's own header and its line in the directory have in common.
std::string describe(const NamedFile& file) {
  constexpr int firstOfJanuary2020 = (2020 - 1980) << 9 | 1 << 5 | 1;
  const std::string size = bytesOf(file.bytes.size(), 4);
  // No flags, no compression and midnight; and last, no extra field.
  return bytesOf(version, 2) + zeros(6) + bytesOf(firstOfJanuary2020, 2) + bytesOf(crc32(file.bytes), 4) + size + size +
         bytesOf(file.name.size(), 2) + zeros(2);
}

}  // namespace

std::string zip(std::span<const NamedFile> files) {
  std::string contents;
  std::string directory;
  for (const NamedFile& file : files) {
    const std::string description = describe(file);
    // No comment, the first disk and no attributes.
    directory +=
        "PK\1\2" + bytesOf(version, 2) + description + zeros(6) + zeros(4) + bytesOf(contents.size(), 4) + file.name;
    contents += "PK\3\4" + description + file.name + file.bytes;
  }
  const std::string count = bytesOf(files.size(), 2);
  return contents + directory + "PK\5\6" + zeros(4) + count + count + bytesOf(directory.size(), 4) +
         bytesOf(contents.size(), 4) + zeros(2);
}

}  // namespace tapet::formats
