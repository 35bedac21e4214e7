#include <utility>

#include "cli/check/command.hpp"
#include "cli/check/program_command.hpp"
#include "exercises/arrays/check/examiner.hpp"
#include "exercises/arrays/check/mistakes.hpp"
#include "exercises/arrays/check/program/job.hpp"
#include "exercises/arrays/check/test_case.hpp"
#include "exercises/arrays/commands/commands.hpp"
#include "exercises/arrays/commands/options.hpp"

namespace tapet::arrays {

using namespace cli;

namespace {

Attempt<CheckSetup> setUp(const Invocation& invocation, Seed seed, ListFormat format) {
  const bool run = invocation.has("--run");
  const bool printed = invocation.has("--printed-input");
  if (printed && run) {
    return blame<CheckSetup>("--printed-input", failure("usage.saved_only"));
  }
  if (!printed && invocation.has(dataOption.name)) {
    return readNumbers(onData(invocation)).transform([&](formats::NumberList list) {
      return run ? onCases({testCase(std::move(list.values), format)})
                 : CheckSetup{std::make_shared<Examiner>(std::make_shared<Listings>(std::move(list.values)))};
    });
  }
  if (run) {
    std::vector<check::TestCase> cases;
    for (auto& values : exposingLists(seed)) {
      cases.push_back(testCase(std::move(values), format));
    }
    return onCases(std::move(cases));
  }
  if (!printed && (invocation.has("--output") || invocation.has("--each"))) {
    return stop("usage.needs_list");
  }
  return CheckSetup{std::make_shared<Examiner>(nullptr)};
}

Attempt<> checkOutputs(const Invocation& invocation) {
  return runCheck(invocation, {formatOption.name}, [&](Seed seed) {
    return readListFormat(invocation).and_then([&](ListFormat format) { return setUp(invocation, seed, format); });
  });
}

Attempt<> run(const Invocation& invocation) {
  return checkProgram(invocation, {}, programJob, checkOutputs);
}

}  // namespace

Command checkCommand() {
  return {.verb = "check",
          .helpKey = "help.check",
          .example = "--program arrays.php",
          .options = withCheckOptions({programOption,
                                       phpOption,
                                       dataOption,
                                       decimalOption,
                                       columnOption,
                                       {"--printed-input", "", "help.printed_input"},
                                       sourceOption,
                                       formatOption}),
          .run = run};
}

}  // namespace tapet::arrays
