#include "base/text/encoding.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <system_error>

#include <iconv.h>

namespace tapet {

std::string toUtf8(std::string_view bytes, std::string_view encoding) {
  constexpr std::string_view replacement = "\uFFFD";
  const std::size_t unitBytes = encoding.starts_with("UTF-16") ? 2 : 1;
  // No byte becomes more than three, so iconv never runs out of room.
  std::string text(3 * bytes.size(), '\0');
  // NOLINTNEXTLINE(misc-misplaced-const): iconv_t is a handle.
  const iconv_t converter = iconv_open("UTF-8", std::string(encoding).c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw std::system_error(errno, std::generic_category(), "iconv_open");
  }
  char* input = const_cast<char*>(bytes.data());
  char* output = text.data();
  std::size_t left = bytes.size();
  std::size_t room = text.size();
  while (left > 0 && iconv(converter, &input, &left, &output, &room) == SIZE_MAX) {
    // EINVAL means that the last character is cut short.
    const std::size_t skipped = errno == EINVAL ? left : std::min(unitBytes, left);
    input += skipped;
    left -= skipped;
    output += replacement.copy(output, room);
    room -= replacement.size();
  }
  iconv_close(converter);
  text.resize(text.size() - room);
  return text;
}

}  // namespace tapet
