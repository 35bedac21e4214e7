#include "exercises/rats/report/data_file.hpp"

#include <utility>

#include "base/report/json.hpp"
#include "exercises/rats/rules/editing.hpp"

namespace tapet::rats {

void writeFactory(const Recipe& recipe, Seed seed, const Writer& write) {
  std::string_view before = "[\n";
  generate(recipe, seed, [&](std::string_view document) {
    write(std::exchange(before, ",\n"));
    write(document);
  });
  write("\n]\n");
}

std::string toJson(const Factory& factory, Ids ids) {
  std::string file;
  std::int64_t nextId = ids == Ids::Kept ? firstFreeId(factory) : 1;
  const auto add = [&](Kind kind, const Label& label, Cell cell, const Json& more) {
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
  for (const Rat& rat : factory.rats) {
    Json moves = Json::array();
    for (const Move move : rat.moves) {
      moves.push_back(std::string(1, static_cast<char>(move)));
    }
    add(Kind::Rat, rat.label, rat.start, {{"nom", rat.label.name}, {"previsioMoviments", moves}});
  }
  for (const Cat& cat : factory.cats) {
    const bool named = ids == Ids::Kept && !cat.label.name.empty();
    add(Kind::Cat, cat.label, cat.cell, named ? Json{{"nom", cat.label.name}} : Json::object());
  }
  for (const Cell cheese : factory.cheeses) {
    add(Kind::Cheese, {}, cheese, Json::object());
  }
  return (file.empty() ? "[" : file) + "]\n";
}

}  // namespace tapet::rats
