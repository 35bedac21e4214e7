#include "cli/check/command.hpp"
#include "cli/check/program_command.hpp"
#include "exercises/craps/check/examiner.hpp"
#include "exercises/craps/check/program/job.hpp"
#include "exercises/craps/check/rounds_job.hpp"
#include "exercises/craps/commands/commands.hpp"

namespace tapet::craps {

using namespace cli;

namespace {

constexpr Option anyFunctionsOption{"--any-functions", "", "help.any_functions"};

Attempt<> checkOutputs(const Invocation& invocation) {
  // In 300 rounds, a first roll of 12 is missing only once in 4,700 checks.
  constexpr std::int64_t usualRounds = 300;
  return runCheck(invocation, {"--rounds"}, [&](Seed seed) {
    return invocation.whole("--rounds", 1, 1'000'000, usualRounds).transform([seed](std::int64_t rounds) {
      return CheckSetup{std::make_shared<Examiner>(), [=](bool /*shrinks*/) {
                          return std::make_unique<RoundsJob>(static_cast<std::size_t>(rounds), seed);
                        }};
    });
  });
}

Attempt<> run(const Invocation& invocation) {
  const auto newJob = [&](check::Submission submission) {
    return programJob(std::move(submission), invocation.has(anyFunctionsOption.name));
  };
  return checkProgram(invocation, anyFunctionsOption.name, newJob, checkOutputs);
}

}  // namespace

Command checkCommand() {
  return {.verb = "check",
          .helpKey = "help.check",
          .example = "--program craps.php",
          .options = withCheckOptions(
              {programOption, phpOption, anyFunctionsOption, sourceOption, {"--rounds", "N", "help.rounds"}}),
          .run = run};
}

}  // namespace tapet::craps
