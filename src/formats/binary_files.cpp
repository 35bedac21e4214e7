#include "formats/binary_files.hpp"

#include <algorithm>
#include <array>

namespace tapet::formats {
namespace {

using namespace std::string_view_literals;

/// The bytes that a kind of file always has at `offset`.
struct MagicNumber {
  std::string_view bytes;
  std::size_t offset = 0;
};

// gzip, ZIP, an empty ZIP, xz, bzip2, Zstandard, 7-Zip, RAR and tar.
constexpr auto archives = std::to_array<MagicNumber>({{"\x1F\x8B\x08"},
                                                      {"PK\x03\x04"},
                                                      {"PK\x05\x06"},
                                                      {"\3757zXZ"},
                                                      {"1AY&SY", 4},
                                                      {"\x28\xB5\x2F\xFD"},
                                                      {"7z\xBC\xAF"},
                                                      {"Rar!\x1A"},
                                                      {"\0ustar"sv, 256}});
// PNG, JPEG, two kinds of GIF, WebP, an iPhone's photo and PDF.
constexpr auto pictures = std::to_array<MagicNumber>(
    {{"\x89PNG"}, {"\xFF\xD8\xFF"}, {"GIF87a"}, {"GIF89a"}, {"WEBPVP8", 8}, {"ftypheic", 4}, {"%PDF-"}});

}  // namespace

Result<> refuseBinaryFile(std::string_view head) {
  const auto isInHead = [&](const MagicNumber& magic) {
    return head.substr(std::min(magic.offset, head.size())).starts_with(magic.bytes);
  };
  if (head.starts_with("\x6D\xE2\x99\x81")) {
    return failure("file.dump_archive");
  }
  if (std::ranges::any_of(archives, isInHead)) {
    return failure("file.compressed");
  }
  return std::ranges::any_of(pictures, isInHead) ? failure("file.picture") : Result<>{};
}

}  // namespace tapet::formats
