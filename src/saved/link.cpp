#include "saved/link.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/checksum.hpp"
#include "base/numbers/whole_numbers.hpp"

namespace tapet::saved {
namespace {

constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

std::string toBase64(std::string_view bytes) {
  std::string letters;
  unsigned bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) {
      letters += alphabet[(bits >> (count - 6)) % 64];
    }
  }
  return count == 0 ? letters : letters + alphabet[(bits << (6 - count)) % 64];
}

/// A letter that does not belong gives some bytes too, which the checksum then refuses.
std::string fromBase64(std::string_view letters) {
  std::string bytes;
  unsigned bits = 0;
  int count = 0;
  for (const char letter : letters) {
    bits = bits << 6 | static_cast<unsigned>(alphabet.find(letter) % 64);
    count += 6;
    if (count >= 8) {
      count -= 8;
      bytes += static_cast<char>(bits >> count);
    }
  }
  return bytes;
}

std::string checksumOf(std::string_view text) {
  return fmt::format("{:08x}", crc32(text));
}

/// Without the spaces and line ends that a mail program breaks a long line with, escaped or not.
std::string unwrapped(std::string_view link) {
  std::string joined;
  for (std::size_t i = 0; i < link.size(); i += link[i] == '%' ? 3U : 1U) {
    joined.append(link[i] == '%' || isSpace(link[i]) ? 0 : 1, link[i]);
  }
  return joined;
}

}  // namespace

std::optional<std::string> linkOf(const State& state) {
  if (roughSize(state) > longestLink) {
    return std::nullopt;
  }
  const std::string text = textOf(state);
  std::string link = fmt::format("{}.{}.{}", formatVersion, toBase64(text), checksumOf(text));
  return link.size() <= longestLink ? std::optional(std::move(link)) : std::nullopt;
}

Read<State> readLink(std::string_view link) {
  const std::string joined = unwrapped(link);
  std::string_view rest = joined;
  const auto takePart = [&rest] {
    const std::string_view part = rest.substr(0, rest.find('.'));
    rest.remove_prefix(std::min(rest.size(), part.size() + 1));
    return part;
  };
  const auto version = parseWhole(takePart(), 1, 9999);
  if (version && *version > formatVersion && !rest.empty()) {
    return std::unexpected(Fault::Newer);
  }
  const std::string text = fromBase64(takePart());
  // What follows the checksum is the end of the sentence that the link was in.
  if (!version || !rest.starts_with(checksumOf(text))) {
    return std::unexpected(Fault::Damaged);
  }
  return readState(text);
}

}  // namespace tapet::saved
