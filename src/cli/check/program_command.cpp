#include "cli/check/program_command.hpp"

#include <algorithm>

#include "check/json.hpp"
#include "cli/check/command.hpp"
#include "cli/check/php.hpp"
#include "cli/check/printing.hpp"
#include "cli/check/program_files.hpp"
#include "cli/check/submissions.hpp"

namespace tapet::cli {
namespace {

constexpr std::string_view placeholder = "{program}";

Attempt<> checkUsage(const Invocation& invocation, std::string_view own) {
  const std::array<std::string_view, 8> allowed{programOption.name, phpOption.name, own,     "--each", "--csv",
                                                "--timeout",        "--json",       "--lang"};
  for (const auto& [option, value] : invocation.options) {
    if (!std::ranges::contains(allowed, option)) {
      return blame<void>(option, failure("usage.not_with_program"));
    }
  }
  if (invocation.has("--each") != invocation.text(programOption.name).value_or("").contains(placeholder)) {
    return blame<void>(programOption.name, failure("usage.program_sign"));
  }
  if (invocation.has("--csv") && (!invocation.has("--each") || invocation.json())) {
    return blame<void>("--csv", failure("usage.csv_with_each"));
  }
  return {};
}

Attempt<> checkAll(const Invocation& invocation, const Php& php, Runner& runner, const NewProgramJob& newJob) {
  const bool each = invocation.has("--each");
  std::vector<check::MarkedProgram> marks;
  for (const std::string& name : each ? submissions(invocation) : std::vector<std::string>(1)) {
    std::string path = invocation.text(programOption.name).value_or("");
    if (each) {
      path.replace(path.find(placeholder), placeholder.size(), name);
    }
    auto result = readSubmission(invocation, path).and_then([&](check::Submission submission) {
      return blame({}, php.complete(*newJob(std::move(submission)), runner));
    });
    // In a class, a bad file affects only its student.
    if (!result && (!each || result.error().subject.empty())) {
      return std::unexpected(result.error());
    }
    marks.push_back(
        {name, result ? std::move(*result) : check::ProgramResult{{.remarks = {result.error().error.message}}}});
    if (marks.back().result.finding.verdict != check::Verdict::Right) {
      invocation.status = ExitStatus::NotRight;
    }
  }
  if (each) {
    printPrograms(invocation, marks, php.isolation());
  } else {
    printProgram(invocation, marks.front().result, php.isolation());
  }
  return {};
}

}  // namespace

Attempt<> checkProgram(const Invocation& invocation, std::string_view own, const NewProgramJob& newJob,
                       const std::function<Attempt<>(const Invocation&)>& otherwise) {
  if (!invocation.has(programOption.name)) {
    for (const std::string_view option : {phpOption.name, own}) {
      if (invocation.has(option)) {
        return blame<void>(option, failure("usage.program_only"));
      }
    }
    return otherwise(invocation);
  }
  return checkUsage(invocation, own).and_then([&] { return readTimeLimit(invocation); }).and_then([&](auto limit) {
    Runner runner(limit);
    return blame({}, Php::find(invocation.text(phpOption.name).value_or("php"), runner)).and_then([&](const Php& php) {
      return checkAll(invocation, php, runner, newJob);
    });
  });
}

Command starterCommand(std::string_view example, std::array<std::string_view, 3> texts) {
  return {
      .verb = "starter", .helpKey = "help.starter", .example = example, .run = [texts](const Invocation& invocation) {
        const std::string_view text = texts.at(static_cast<std::size_t>(invocation.say.language()));
        invocation.console.out.write(invocation.json() ? check::starterJson(text) : std::string(text));
        return Attempt<>{};
      }};
}

}  // namespace tapet::cli
