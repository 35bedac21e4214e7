// What every `check` command does: it checks one submission or a class's, saved or run, and reports.
#pragma once

#include <chrono>
#include <functional>
#include <initializer_list>
#include <memory>
#include <vector>

#include "check/test_case.hpp"
#include "cli/command.hpp"

namespace tapet::cli {

inline constexpr Option dataOption{"--data", "FILE", "help.data"};
inline constexpr Option sourceOption{"--source", "FILE", "help.php_source"};

/// How one exercise is checked.
struct CheckSetup {
  /// Judges saved outputs and sources, and names the columns of a class's table.
  std::shared_ptr<const check::Examiner> examiner;
  /// For `--run`: makes the job for one program.
  std::function<std::unique_ptr<check::RunJob>(bool shrinks)> newJob;
};

/// Runs programs on these cases. There must be at least one.
[[nodiscard]] CheckSetup onCases(std::vector<check::TestCase> cases);

/// The same invocation, with `--data` as the file to read.
[[nodiscard]] Invocation onData(Invocation invocation);

/// An exercise's own options, among those that every check has.
[[nodiscard]] std::vector<Option> withCheckOptions(std::vector<Option> own);

/// `--timeout`, or the usual limit.
[[nodiscard]] Attempt<std::chrono::milliseconds> readTimeLimit(const Invocation& invocation);

/// `runOnly` is those of the exercise's options that need `--run`. `setUp` is called only if the options fit together.
[[nodiscard]] Attempt<> runCheck(const Invocation& invocation, std::initializer_list<std::string_view> runOnly,
                                 const std::function<Attempt<CheckSetup>(Seed)>& setUp);

}  // namespace tapet::cli
