#include "report/data_files.hpp"

#include <array>
#include <string>
#include <utility>

namespace tapet::report {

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

void writeFactory(const rats::Recipe& recipe, Seed seed, const Writer& write) {
  std::string_view before = "[\n";
  rats::generate(recipe, seed, [&](std::string_view document) {
    write(std::exchange(before, ",\n"));
    write(document);
  });
  write("\n]\n");
}

}  // namespace tapet::report
