#include "exercises/arrays/report/data_file.hpp"

#include <array>
#include <string>
#include <utility>

namespace tapet::arrays {

void writeList(std::span<const Decimal> values, ListFormat format, const Writer& write) {
  struct Frame {
    std::string_view opening;
    std::string_view separator;
    std::string_view closing;
  };
  constexpr std::array<Frame, 3> frames{{{"<?php\n$cadena=\"", " ", "\";\n?>\n"}, {"[", ",", "]\n"}, {"", "\n", "\n"}}};
  const Frame& frame = frames.at(static_cast<std::size_t>(format));
  std::string_view before = frame.opening;
  for (const Decimal value : values) {
    write(std::string(std::exchange(before, frame.separator)) + value.toString());
  }
  write(frame.closing);
}

}  // namespace tapet::arrays
