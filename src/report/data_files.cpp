#include "report/data_files.hpp"

#include <array>
#include <string>
#include <utility>

#include "rats/editing.hpp"
#include "report/json.hpp"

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

std::string toJson(const rats::Factory& factory, Ids ids) {
  std::string file;
  std::int64_t nextId = ids == Ids::Kept ? firstFreeId(factory) : 1;
  const auto add = [&](rats::Kind kind, const rats::Label& label, rats::Cell cell, const Json& more) {
    Json id = label.id;
    if (ids == Ids::Renumbered || label.id.empty()) {
      id = nextId++;
    } else if (const auto number = numberOf(label)) {
      id = *number;
    }
    Json document{{"id", id}, {"objecte", nameOf(kind)}, {"posicio", {{"x", cell.x}, {"y", cell.y}}}};
    document.update(more);
    file += (file.empty() ? "[" : ",") + print(document);
  };
  for (const rats::Rat& rat : factory.rats) {
    Json moves = Json::array();
    for (const rats::Move move : rat.moves) {
      moves.push_back(std::string(1, static_cast<char>(move)));
    }
    add(rats::Kind::Rat, rat.label, rat.start, {{"nom", rat.label.name}, {"previsioMoviments", moves}});
  }
  for (const rats::Cat& cat : factory.cats) {
    const bool named = ids == Ids::Kept && !cat.label.name.empty();
    add(rats::Kind::Cat, cat.label, cat.cell, named ? Json{{"nom", cat.label.name}} : Json::object());
  }
  for (const rats::Cell cheese : factory.cheeses) {
    add(rats::Kind::Cheese, {}, cheese, Json::object());
  }
  return (file.empty() ? "[" : file) + "]\n";
}

}  // namespace tapet::report
