#include "exercises/arrays/report/data_file.hpp"

#include <array>
#include <string>
#include <utility>

namespace tapet::arrays {

void writeList(std::span<const Decimal> values, ListFormat format, const Writer& write) {
  struct Syntax {
    std::string_view opening;
    std::string_view separator;
    std::string_view closing;
  };
  constexpr std::array<Syntax, 3> syntaxes{
      {{"<?php\n$cadena=\"", " ", "\";\n?>\n"}, {"[", ",", "]\n"}, {"", "\n", "\n"}}};
  const Syntax& syntax = syntaxes.at(static_cast<std::size_t>(format));
  std::string_view before = syntax.opening;
  for (const Decimal value : values) {
    write(std::string(std::exchange(before, syntax.separator)) + value.toString());
  }
  write(syntax.closing);
}

}  // namespace tapet::arrays
