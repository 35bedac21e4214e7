#include "exercises/rats/rules/generator.hpp"

#include <array>
#include <string>

#include <fmt/format.h>

#include "exercises/rats/rules/cell_index.hpp"

namespace tapet::rats {
namespace {

std::int64_t countObjects(const Recipe& recipe) {
  return recipe.rats + recipe.cats + recipe.cheeses;
}

std::int64_t smallestSideFor(std::int64_t cells) {
  std::int64_t side = 1;
  while (side * side < cells) {
    ++side;
  }
  return side;
}

}  // namespace

Result<> check(const Recipe& recipe) {
  const std::int64_t objects = countObjects(recipe);
  if (objects == 0) {
    return failure("rats.empty_recipe");
  }
  if (!recipe.ties && recipe.side && *recipe.side < smallestSideFor(objects)) {
    return failure("rats.no_room", {{"objects", objects}, {"side", smallestSideFor(objects)}});
  }
  return {};
}

void generate(const Recipe& recipe, Seed seed, const std::function<void(std::string_view)>& write) {
  const auto side = static_cast<std::uint32_t>(recipe.side.value_or(smallestSideFor(3 * countObjects(recipe))));
  Random random(seed);
  CellIndex taken;
  const auto freeCell = [&] {
    while (true) {
      const Cell cell{static_cast<std::int32_t>(random.below(side)), static_cast<std::int32_t>(random.below(side))};
      if (recipe.ties || taken.add(cell)) {
        return cell;
      }
    }
  };

  std::int64_t id = 0;
  const auto opening = [&](Kind kind) {
    const Cell cell = freeCell();
    return fmt::format(R"({{"id":{},"objecte":"{}","posicio":{{"x":{},"y":{}}})", ++id, nameOf(kind), cell.x, cell.y);
  };
  for (std::int64_t rat = 1; rat <= recipe.rats; ++rat) {
    std::string line = opening(Kind::Rat) + fmt::format(R"(,"nom":"Rata{}","previsioMoviments":[)", rat);
    for (std::int64_t move = 0; move < recipe.moves; ++move) {
      line += move == 0 ? "\"" : ",\"";
      line += static_cast<char>(allMoves.at(random.below(allMoves.size())));
      line += '"';
    }
    write(line + "]}");
  }
  for (std::int64_t i = 0; i < recipe.cats + recipe.cheeses; ++i) {
    write(opening(i < recipe.cats ? Kind::Cat : Kind::Cheese) + '}');
  }
}

}  // namespace tapet::rats
