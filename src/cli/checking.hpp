// What the three `check` commands share: one submission or a class's, saved or run, and the report.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "cli/command.hpp"
#include "cli/program_check.hpp"

namespace tapet::cli {

/// How one exercise judges.
struct Assessment {
  /// For saved outputs, and for its parts and the rules of the source.
  std::shared_ptr<const check::Examiner> examiner;
  /// Runs one program. `alone` is false when it is one of a class.
  std::function<Result<Checked>(Workbench& bench, const Program& program, bool alone)> run;
};

/// An exercise's own options, among those that every check has.
[[nodiscard]] std::vector<Option> withCheckOptions(std::vector<Option> own);

/// `assess` gets the seed, and is called only once the options are known to make sense together.
[[nodiscard]] Attempt<> runCheck(const Invocation& invocation, const std::function<Attempt<Assessment>(Seed)>& assess);

}  // namespace tapet::cli
