#include "cli/generated_file.hpp"
#include "exercises/rats/commands/commands.hpp"
#include "exercises/rats/report/data_file.hpp"

namespace tapet::rats {

using namespace cli;

namespace {

Attempt<Recipe> readRecipe(const Invocation& invocation) {
  Recipe recipe{.ties = invocation.has("--ties")};
  struct Count {
    std::string_view option;
    std::int64_t least;
    std::int64_t most;
    std::int64_t& value;
  };
  std::int64_t side = 0;
  for (const Count& count :
       {Count{"--rats", 0, Recipe::mostOfAKind, recipe.rats}, Count{"--moves", 0, Recipe::mostMoves, recipe.moves},
        Count{"--cats", 0, Recipe::mostOfAKind, recipe.cats},
        Count{"--cheeses", 0, Recipe::mostOfAKind, recipe.cheeses}, Count{"--side", 1, farthestCoordinate, side}}) {
    const auto given = invocation.whole(count.option, count.least, count.most, count.value);
    if (!given) {
      return std::unexpected(given.error());
    }
    count.value = *given;
  }
  recipe.side = side == 0 ? std::nullopt : std::optional(side);
  return blame({}, check(recipe)).transform([&] { return recipe; });
}

Attempt<> run(const Invocation& invocation) {
  return readRecipe(invocation).and_then([&](const Recipe& recipe) {
    return printGeneratedFile(invocation, "documents",
                              [&](Seed seed, const Writer& write) { writeFactory(recipe, seed, write); });
  });
}

}  // namespace

Command generateCommand() {
  return {.verb = "generate",
          .helpKey = "help.rats_generate",
          .example = "--rats 100 --cats 10 --cheeses 200 --seed 1 > rates.json",
          .options = {{"--rats", "N", "help.rat_count"},
                      {"--moves", "N", "help.move_count"},
                      {"--cats", "N", "help.cat_count"},
                      {"--cheeses", "N", "help.cheese_count"},
                      {"--side", "N", "help.side"},
                      {"--ties", "", "help.shared_cells"},
                      seedOption},
          .run = run};
}

}  // namespace tapet::rats
