#include "cli/generated_file.hpp"
#include "exercises/arrays/commands/commands.hpp"
#include "exercises/arrays/commands/options.hpp"
#include "exercises/arrays/rules/generator.hpp"

namespace tapet::arrays {

using namespace cli;

namespace {

Attempt<> run(const Invocation& invocation) {
  constexpr std::int64_t usualCount = 12;
  const bool ties = invocation.has("--ties");
  // A single value always equals the mean.
  const auto count = invocation.whole("--count", ties ? 1 : 2, formats::NumberCollector::mostValues, usualCount);
  const auto chosen = readListFormat(invocation);
  if (!count || !chosen) {
    return std::unexpected(count ? chosen.error() : count.error());
  }
  const auto format = invocation.json() ? ListFormat::Json : *chosen;
  return printGeneratedFile(invocation, "values", [&](Seed seed, const Writer& write) {
    writeList(generate(static_cast<std::size_t>(*count), ties, seed), format, write);
  });
}

}  // namespace

Command generateCommand() {
  return {.verb = "generate",
          .helpKey = "help.arrays_generate",
          .example = "--count 20 --seed 1 > data16",
          .options = {{"--count", "N", "help.count"}, formatOption, {"--ties", "", "help.ties_with_mean"}, seedOption},
          .run = run};
}

}  // namespace tapet::arrays
