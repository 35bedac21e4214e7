// arrays generate and rats generate: seeded data files.
#include <array>
#include <functional>

#include <fmt/format.h>

#include "cli/data_options.hpp"
#include "cli/sections.hpp"
#include "exercises/arrays/report/data_file.hpp"
#include "exercises/arrays/rules/generator.hpp"
#include "exercises/rats/report/data_file.hpp"
#include "formats/numbers/collector.hpp"

namespace tapet::cli {
namespace {

/// The output is the file itself, so the seed is told apart from it. Under --json both go in one object.
Attempt<> printFile(const Invocation& invocation, std::string_view key,
                    const std::function<void(Seed, const Writer&)>& writeFile) {
  return invocation.seed().transform([&](Seed seed) {
    const Stream& out = invocation.console.out;
    if (invocation.json()) {
      out.write(fmt::format(R"({{"seed":{},"{}":)", seed, key));
    } else {
      printSeed(invocation.say, invocation.console.err, seed);
    }
    writeFile(seed, [&](std::string_view text) { out.write(text); });
    out.write(invocation.json() ? "}\n" : "");
  });
}

Attempt<> generateList(const Invocation& invocation) {
  constexpr std::int64_t usualCount = 12;
  const bool ties = invocation.has("--ties");
  // A lone value is its own mean.
  const auto count = invocation.whole("--count", ties ? 1 : 2, formats::NumberCollector::mostValues, usualCount);
  const auto chosen = readListFormat(invocation);
  if (!count || !chosen) {
    return std::unexpected(count ? chosen.error() : count.error());
  }
  const auto format = invocation.json() ? arrays::ListFormat::Json : *chosen;
  return printFile(invocation, "values", [&](Seed seed, const Writer& write) {
    arrays::writeList(arrays::generate(static_cast<std::size_t>(*count), ties, seed), format, write);
  });
}

Attempt<rats::Recipe> readRecipe(const Invocation& invocation) {
  rats::Recipe recipe{.ties = invocation.has("--ties")};
  struct Count {
    std::string_view option;
    std::int64_t least;
    std::int64_t most;
    std::int64_t& value;
  };
  std::int64_t side = 0;
  for (const Count& count : {Count{"--rats", 0, rats::Recipe::mostOfAKind, recipe.rats},
                             Count{"--moves", 0, rats::Recipe::mostMoves, recipe.moves},
                             Count{"--cats", 0, rats::Recipe::mostOfAKind, recipe.cats},
                             Count{"--cheeses", 0, rats::Recipe::mostOfAKind, recipe.cheeses},
                             Count{"--side", 1, rats::farthestCoordinate, side}}) {
    const auto given = invocation.whole(count.option, count.least, count.most, count.value);
    if (!given) {
      return std::unexpected(given.error());
    }
    count.value = *given;
  }
  recipe.side = side == 0 ? std::nullopt : std::optional(side);
  return blame({}, rats::check(recipe)).transform([&] { return recipe; });
}

Attempt<> generateFactory(const Invocation& invocation) {
  return readRecipe(invocation).and_then([&](const rats::Recipe& recipe) {
    return printFile(invocation, "documents",
                     [&](Seed seed, const Writer& write) { rats::writeFactory(recipe, seed, write); });
  });
}

}  // namespace

Command arraysGenerate() {
  return {.exercise = "arrays",
          .verb = "generate",
          .helpKey = "help.arrays_generate",
          .example = "--count 20 --seed 1 > data16",
          .options = {{"--count", "N", "help.count"},
                      {"--format", "php|json|csv", "help.format"},
                      {"--ties", "", "help.ties_with_mean"},
                      seedOption},
          .run = generateList};
}

Command ratsGenerate() {
  return {.exercise = "rats",
          .verb = "generate",
          .helpKey = "help.rats_generate",
          .example = "--rats 100 --cats 10 --cheeses 200 --seed 1 > rates.json",
          .options = {{"--rats", "N", "help.rat_count"},
                      {"--moves", "N", "help.move_count"},
                      {"--cats", "N", "help.cat_count"},
                      {"--cheeses", "N", "help.cheese_count"},
                      {"--side", "N", "help.side"},
                      {"--ties", "", "help.shared_cells"},
                      seedOption},
          .run = generateFactory};
}

}  // namespace tapet::cli
