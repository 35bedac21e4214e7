#include "cli/checking.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include "check/php_source.hpp"
#include "cli/check_printing.hpp"
#include "cli/input_file.hpp"
#include "formats/numbers/collector.hpp"

namespace tapet::cli {
namespace {

using check::Finding;
using check::Verdict;

constexpr std::string_view programSign = "{program}";

Attempt<> checkUsage(const Invocation& invocation) {
  const bool each = invocation.has("--each");
  const bool run = invocation.has("--run");
  const auto mentionsProgram = [&](std::string_view option) {
    return invocation.text(option).value_or("").contains(programSign);
  };
  if (invocation.has("--output") ? each || run : !each && !run && !invocation.has("--source")) {
    return stop("usage.check_what");
  }
  if (run && each != mentionsProgram("--run")) {
    return blame<void>("--run", failure("usage.program_sign"));
  }
  if (each && invocation.has("--source") && !mentionsProgram("--source")) {
    return blame<void>("--source", failure("usage.program_sign"));
  }
  if (invocation.has("--csv") && (!each || invocation.json())) {
    return blame<void>("--csv", failure("usage.csv_with_each"));
  }
  for (const std::string_view option : {"--timeout", "--save", "--rounds", "--format"}) {
    if (invocation.has(option) && !run) {
      return blame<void>(option, failure("usage.run_only"));
    }
  }
  return {};
}

Result<std::chrono::milliseconds> parseTimeLimit(std::string_view text) {
  return formats::parseNumber(text).and_then([](Decimal seconds) -> Result<std::chrono::milliseconds> {
    const Int128 milliseconds = seconds.billionths() / 1'000'000;
    if (milliseconds < 1 || seconds > Decimal(3600)) {
      return failure("usage.bad_timeout");
    }
    return std::chrono::milliseconds(static_cast<std::int64_t>(milliseconds));
  });
}

/// Saved outputs may be named by their folder. A program may be a folder, so it is left as it is.
std::vector<std::string> submissions(const Invocation& invocation) {
  std::vector<std::string> paths;
  for (const std::string& path : invocation.paths) {
    std::vector<std::string> inside;
    std::error_code notAFolder;
    for (const auto& entry : std::filesystem::directory_iterator(invocation.has("--run") ? "" : path, notAFolder)) {
      if (!entry.is_directory(notAFolder) && !entry.path().filename().string().starts_with('.')) {
        inside.push_back(entry.path());
      }
    }
    std::ranges::sort(inside);
    paths.append_range(inside.empty() ? std::vector{path} : inside);
  }
  return paths;
}

/// Never over another file: a name that is taken gets a number.
Result<std::string> save(const Invocation& invocation, const Evidence& evidence) {
  const std::filesystem::path wanted = invocation.text("--save").value_or("failing-" + evidence.fileName);
  for (int copy = 1;; ++copy) {
    std::filesystem::path path = wanted;
    if (copy > 1) {
      path.replace_filename(wanted.stem().string() + '-' + std::to_string(copy) + wanted.extension().string());
    }
    std::FILE* file = std::fopen(path.c_str(), "wbx");
    if (file == nullptr && errno == EEXIST && wanted.has_filename()) {
      continue;
    }
    const bool written =
        file != nullptr && std::fwrite(evidence.bytes.data(), 1, evidence.bytes.size(), file) == evidence.bytes.size();
    if (file != nullptr && std::fclose(file) == 0 && written) {
      return path;
    }
    auto failed = failure("check.not_saved", {{"path", path.string()}, {"cause", std::strerror(errno)}});
    std::error_code stays;
    std::filesystem::remove(file == nullptr ? "" : path, stays);
    return failed;
  }
}

class Marker {
 public:
  Marker(const Invocation& invocation, Assessment assessment, std::chrono::milliseconds timeLimit, Seed seed)
      : invocation_(invocation), assessment_(std::move(assessment)) {
    if (invocation.has("--run")) {
      bench_.emplace(timeLimit);
      seed_ = seed;
    }
  }

  Attempt<> markOne() {
    return mark(invocation_.text("--output").value_or(""), true).transform([this](Checked checked) {
      std::string saved;
      if (checked.evidence) {
        const auto path = save(invocation_, *checked.evidence);
        saved = path.value_or("");
        checked.finding.remarks.push_back(path ? Message{"check.saved", {{"path", saved}}} : path.error().message);
      }
      if (!checked.finding.printedInput.empty()) {
        checked.finding.remarks.push_back({"check.use_printed_option"});
      }
      printFinding(invocation_, checked.finding, seed_, saved);
      conclude(checked.finding);
    });
  }

  Attempt<> markClass() {
    std::vector<check::Marked> marks;
    for (const std::string& path : submissions(invocation_)) {
      auto checked = mark(path, false);
      // A file's fault is that student's alone, but not being able to run anything is everyone's.
      if (!checked && checked.error().subject.empty()) {
        return std::unexpected(checked.error());
      }
      marks.push_back(
          {path, checked ? std::move(checked->finding) : Finding{.remarks = {checked.error().error.message}}});
      conclude(marks.back().finding);
    }
    printClass(invocation_, marks, assessment_.examiner->parts(), seed_);
    return {};
  }

 private:
  Attempt<Checked> mark(const std::string& path, bool alone) {
    std::optional<std::string> source;
    if (auto sourcePath = invocation_.text("--source")) {
      for (std::size_t sign = sourcePath->find(programSign); sign != std::string::npos && !alone;
           sign = sourcePath->find(programSign, sign + path.size())) {
        sourcePath->replace(sign, programSign.size(), path);
      }
      auto read = readWhole(invocation_, *sourcePath);
      if (!read) {
        return std::unexpected(read.error());
      }
      source = std::move(*read);
    }
    return markBehaviour(path, alone).transform([&](Checked checked) {
      if (source) {
        check::examineSource(*source, assessment_.examiner->sourceRules(), checked.finding);
      }
      return checked;
    });
  }

  Attempt<Checked> markBehaviour(const std::string& path, bool alone) {
    if (bench_) {
      return blame({},
                   assessment_.run(*bench_, {.command = invocation_.text("--run").value_or(""), .path = path}, alone));
    }
    if (alone && !invocation_.has("--output")) {
      return Checked{{.verdict = Verdict::Right, .remarks = {{"check.source_alone"}}}};
    }
    return readWhole(invocation_, path).transform([this](const std::string& bytes) {
      return Checked{check::examineFile(*assessment_.examiner, bytes)};
    });
  }

  void conclude(const Finding& finding) const {
    invocation_.status = finding.verdict == Verdict::Right ? invocation_.status : ExitStatus::NotRight;
  }

  const Invocation& invocation_;
  Assessment assessment_;
  std::optional<Workbench> bench_;
  /// Only a run uses it.
  std::optional<Seed> seed_;
};

}  // namespace

std::vector<Option> withCheckOptions(std::vector<Option> own) {
  own.insert(own.begin(), {{"--output", "FILE", "help.output"},
                           {"--run", "'COMMAND {}'", "help.run"},
                           {.name = "--each", .value = "PATH…", .helpKey = "help.each", .many = true},
                           {"--csv", "", "help.csv"}});
  own.insert(own.end(), {{"--timeout", "SECONDS", "help.timeout"}, {"--save", "FILE", "help.save"}, seedOption});
  return own;
}

Attempt<> runCheck(const Invocation& invocation, const std::function<Attempt<Assessment>(Seed)>& assess) {
  constexpr std::chrono::milliseconds usualLimit = std::chrono::seconds(5);
  return checkUsage(invocation)
      .and_then([&] { return invocation.read("--timeout", parseTimeLimit, usualLimit); })
      .and_then([&](auto limit) {
        return invocation.seed().and_then([&](Seed seed) {
          return assess(seed).and_then([&](Assessment assessment) {
            Marker marker(invocation, std::move(assessment), limit, seed);
            return invocation.has("--each") ? marker.markClass() : marker.markOne();
          });
        });
      });
}

}  // namespace tapet::cli
