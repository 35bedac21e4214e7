// arrays check, craps check and rats check: what each judges by, and what it runs a program on.
#include <utility>

#include "cli/checking.hpp"
#include "cli/data_options.hpp"
#include "cli/input_file.hpp"
#include "exercises/arrays/check/examiner.hpp"
#include "exercises/arrays/check/mistakes.hpp"
#include "exercises/craps/check/examiner.hpp"
#include "exercises/rats/check/mistakes.hpp"
#include "exercises/rats/rules/reading/factory_reader.hpp"

namespace tapet::cli {
namespace {

constexpr Option dataOption{"--data", "FILE", "help.data"};
constexpr Option sourceOption{"--source", "FILE", "help.php_source"};

/// The same invocation, with `--data` as the file to read.
Invocation onData(Invocation invocation) {
  invocation.file = invocation.text(dataOption.name).value_or("");
  return invocation;
}

Assessment byTrials(std::vector<Trial> trials) {
  auto examiner = trials.front().examiner;
  return {std::move(examiner), [trials = std::move(trials)](Workbench& bench, const Program& program, bool alone) {
            return runTrials(bench, program, trials, alone);
          }};
}

Attempt<Assessment> assessArrays(const Invocation& invocation, Seed seed) {
  const bool run = invocation.has("--run");
  const bool printed = invocation.has("--printed-input");
  const bool hasOutputs = !run && (invocation.has("--output") || invocation.has("--each"));
  const auto format = readListFormat(invocation);
  if (!format) {
    return std::unexpected(format.error());
  }
  if (printed ? run : hasOutputs && !invocation.has(dataOption.name)) {
    return printed ? blame<Assessment>("--printed-input", failure("usage.saved_only")) : stop("usage.needs_list");
  }
  const auto assess = [&](std::vector<std::vector<Decimal>> lists) -> Assessment {
    if (!run) {
      return {std::make_shared<arrays::Examiner>(
          lists.empty() ? nullptr : std::make_shared<arrays::Listings>(std::move(lists[0])))};
    }
    std::vector<Trial> trials;
    trials.reserve(lists.size());
    for (auto& values : lists) {
      trials.push_back(listTrial(std::move(values), *format));
    }
    return byTrials(std::move(trials));
  };
  if (printed || !invocation.has(dataOption.name)) {
    return assess(run ? arrays::exposingLists(seed) : std::vector<std::vector<Decimal>>());
  }
  return readNumbers(onData(invocation)).transform([&](formats::NumberList list) {
    return assess({std::move(list.values)});
  });
}

Attempt<Assessment> assessCraps(const Invocation& invocation, Seed seed) {
  // At 300 rounds, a first 12 fails to come once in 4,700 checks.
  return invocation.whole("--rounds", 1, 1'000'000, 300).transform([seed](std::int64_t rounds) {
    return Assessment{std::make_shared<craps::Examiner>(),
                      [=](Workbench& bench, const Program& program, bool /*alone*/) {
                        return runRounds(bench, program, static_cast<std::size_t>(rounds), seed);
                      }};
  });
}

Attempt<Assessment> assessRats(const Invocation& invocation, Seed seed, rats::Reach reach) {
  const bool run = invocation.has("--run");
  if (invocation.has(dataOption.name)) {
    return readFile(onData(invocation), formats::Content::Documents, rats::FactoryReader())
        .transform([&](rats::Factory factory) {
          invocation.note(factory.notes);
          return run ? byTrials({factoryTrial(std::move(factory), reach)})
                     : Assessment{examinerOf(std::make_shared<rats::Factory>(std::move(factory)), reach)};
        });
  }
  if (!run) {
    return stop("usage.needs_factory");
  }
  std::vector<Trial> trials;
  for (rats::Factory& factory : rats::exposingFactories(seed)) {
    trials.push_back(factoryTrial(std::move(factory), reach));
  }
  return byTrials(std::move(trials));
}

}  // namespace

Command arraysCheck() {
  return {.exercise = "arrays",
          .verb = "check",
          .helpKey = "help.check",
          .example = "--run 'php-cgi -q arrays.php filename={}' --source arrays.php",
          .options = withCheckOptions({dataOption,
                                       decimalOption,
                                       columnOption,
                                       {"--printed-input", "", "help.printed_input"},
                                       sourceOption,
                                       {"--format", "php|json|csv", "help.format"}}),
          .run = [](const Invocation& invocation) {
            return runCheck(invocation, [&](Seed seed) { return assessArrays(invocation, seed); });
          }};
}

Command crapsCheck() {
  return {.exercise = "craps",
          .verb = "check",
          .helpKey = "help.check",
          .example = "--run 'php craps.php' --source craps.php",
          .options = withCheckOptions({sourceOption, {"--rounds", "N", "help.rounds"}}),
          .run = [](const Invocation& invocation) {
            return runCheck(invocation, [&](Seed seed) { return assessCraps(invocation, seed); });
          }};
}

Command ratsCheck() {
  return {.exercise = "rats",
          .verb = "check",
          .helpKey = "help.check",
          .example = "--data rates.json --each outputs/ --csv",
          .options = withCheckOptions({dataOption, reachOption}),
          .run = [](const Invocation& invocation) {
            return readReach(invocation).and_then([&](rats::Reach reach) {
              return runCheck(invocation, [&](Seed seed) { return assessRats(invocation, seed, reach); });
            });
          }};
}

}  // namespace tapet::cli
