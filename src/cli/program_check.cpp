#include "cli/program_check.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "base/text/password.hpp"
#include "base/text/text.hpp"
#include "base/text/text_decoder.hpp"
#include "cli/shell_command.hpp"
#include "exercises/craps/check/examiner.hpp"

namespace tapet::cli {
namespace {

using check::Finding;
using check::Verdict;

std::string commandFor(const Program& program, std::string data) {
  return fillCommand(program.command, std::array<Filling, 2>{{{"{}", std::move(data)}, {"{program}", program.path}}});
}

/// The finding for a run that did not come to a proper end, if this is one.
std::optional<Finding> mishap(const Run& run, const check::Output& output, const Workbench& bench) {
  using enum Run::Ending;
  if (run.ending == OutOfTime) {
    const auto seconds = Decimal::fromBillionths(std::chrono::nanoseconds(bench.timeLimit()).count());
    return Finding{.verdict = Verdict::Timeout, .remarks = {{"check.out_of_time", {{"seconds", seconds}}}}};
  }
  if (run.ending == TooMuchOutput) {
    return Finding{.verdict = Verdict::Timeout,
                   .remarks = {{"check.too_much_output", {{"limit", check::largestOutputMiB}}}}};
  }
  if (run.code == 0 && !output.fatal) {
    return std::nullopt;
  }
  Finding finding{.verdict = Verdict::Crashed, .remarks = output.remarks};
  std::string said;
  const std::string errors = decodeText(run.errors);
  for (const std::string_view line : linesOf(errors)) {
    said += withoutSecrets(trim(line)) + ' ';
  }
  if (!trim(said).empty() && !output.fatal) {
    finding.remarks.push_back({"check.it_said", {{"text", excerpt(trim(said), 400)}}});
  }
  if (run.code != 0) {
    finding.remarks.push_back({run.ending == Signalled ? "check.signal" : "check.exit_status", {{"code", run.code}}});
  }
  return finding;
}

Result<Finding> runTrial(Workbench& bench, const Program& program, const Trial& trial) {
  return bench.put(trial.fileName, trial.file)
      .and_then([&](const std::string& path) { return bench.run(commandFor(program, path), path); })
      .transform([&](const Run& run) {
        const check::Output output = check::readOutput(run.output);
        auto failed = mishap(run, output, bench);
        return failed ? std::move(*failed) : trial.examiner->examine(output);
      });
}

bool failsAlike(const Finding& first, const Finding& other) {
  const auto said = [](const Finding& finding) {
    const bool quotes = finding.verdict == Verdict::Crashed && !finding.remarks.empty();
    const auto* text = quotes ? std::get_if<std::string>(&finding.remarks[0].arguments.at(0).value) : nullptr;
    return text == nullptr ? "" : excerpt(*text, 48);
  };
  // A small input may bring about some other crash, such as a division by an empty list's length.
  return other.verdict == first.verdict && said(other) == said(first) &&
         (first.mistakes.empty() || std::ranges::contains(other.mistakes, first.mistakes.front()));
}

/// Makes an input smaller for as long as the program still fails on it in the same way.
class Shrinker {
 public:
  Shrinker(Workbench& bench, const Program& program, Trial trial, Finding finding)
      : bench_(bench), program_(program), trial_(std::move(trial)), finding_(std::move(finding)) {}

  void shrink() {
    for (const Trial& tiny : trial_.tiny ? trial_.tiny() : std::vector<Trial>()) {
      adopt(tiny);
    }
    for (std::size_t stretch = trial_.pieces / 2; stretch > 0; stretch /= 2) {
      for (std::size_t first = 0; first < trial_.pieces && mayGoOn();) {
        const auto smaller = trial_.without(first, stretch);
        first += smaller && adopt(*smaller) ? 0 : stretch;
      }
    }
  }

  [[nodiscard]] Checked finish() && { return {std::move(finding_), Evidence{trial_.fileName, trial_.file}}; }

 private:
  /// A count of runs keeps the result the same for a seed. The clock only spares a slow program's user.
  [[nodiscard]] bool mayGoOn() const { return runsLeft_ > 0 && std::chrono::steady_clock::now() < deadline_; }

  bool adopt(const Trial& smaller) {
    auto found = runTrial(bench_, program_, smaller);
    // What is already known is worth more than an error.
    runsLeft_ = found ? runsLeft_ - 1 : 0;
    if (!found || !failsAlike(finding_, *found)) {
      return false;
    }
    // The larger input tells the mistakes apart better.
    found->mistakes = std::move(finding_.mistakes);
    finding_ = std::move(*found);
    trial_ = smaller;
    return true;
  }

  Workbench& bench_;
  const Program& program_;
  Trial trial_;
  Finding finding_;
  int runsLeft_ = 250;
  std::chrono::steady_clock::time_point deadline_ = std::chrono::steady_clock::now() + std::chrono::seconds(30);
};

}  // namespace

Result<Checked> runTrials(Workbench& bench, const Program& program, std::span<const Trial> trials, bool shrink) {
  std::optional<Finding> right;
  for (const Trial& trial : trials) {
    auto finding = runTrial(bench, program, trial);
    if (!finding) {
      return std::unexpected(finding.error());
    }
    if (finding->verdict != Verdict::Right) {
      // Each try of a program that never ends would cost the whole time limit, and what cannot be read says nothing.
      const bool worthShrinking =
          shrink && (finding->verdict == Verdict::Wrong || finding->verdict == Verdict::Crashed);
      finding->printedInput.clear();
      Shrinker shrinker(bench, program, trial, std::move(*finding));
      if (worthShrinking) {
        shrinker.shrink();
      }
      return std::move(shrinker).finish();
    }
    right = right.value_or(*finding);
    std::erase_if(right->unexposed,
                  [&](const check::Mistake& mistake) { return !std::ranges::contains(finding->unexposed, mistake); });
  }
  return Checked{right.value()};
}

Result<Checked> runRounds(const Workbench& bench, const Program& program, std::size_t rounds, Seed seed) {
  const craps::Examiner examiner;
  Random random(seed);
  std::vector<craps::PrintedRound> played;
  std::vector<Message> remarks;
  while (played.size() < rounds) {
    const auto run = bench.run(commandFor(program, std::to_string(random.below(freshSeeds))));
    if (!run) {
      return std::unexpected(run.error());
    }
    const check::Output output = check::readOutput(run->output);
    const auto failed = mishap(*run, output, bench);
    Finding finding = failed ? *failed : examiner.examine(output);
    // The dice are judged once, on all the rounds, which keeps the risk of a false accusation as stated.
    if (failed || finding.parts.front().verdict != Verdict::Right) {
      constexpr std::size_t worthKeeping = 1 << 20;
      return Checked{std::move(finding), Evidence{"craps-output.txt", run->output.substr(0, worthKeeping)}};
    }
    played.append_range(craps::findRounds(output.text));
    remarks = remarks.empty() ? output.remarks : remarks;
  }
  Checked checked{examiner.judgeRounds(played)};
  checked.finding.remarks.append_range(remarks);
  return checked;
}

}  // namespace tapet::cli
